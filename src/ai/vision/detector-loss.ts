import type { Rectangle } from "../../render/picture.js";
import { softmaxCrossEntropy } from "../nn/softmax.js";
import { centreOf, type Thing } from "./detection.js";
import { OUTPUT, STRIDE, sigmoid, TEAMS, USUAL_SIDE } from "./detector.js";

/** A cell answers fully for a thing this near, in cells, and fades to nothing by `far`. */
const REACH = { near: 0.75, far: 1.25 };
/** For each measure: its weight in the loss, and the error at which a square turns into a line. */
const PLACE = { weight: 1, knee: 0.2 };
const SIDE = { weight: 1, knee: 0.1 };
const HEALTH = { weight: 3, knee: 0.05 };

interface Place {
  readonly x: number;
  readonly y: number;
}

/** The nearest of the places within a cell's reach, and how fully the cell answers for it. */
function claimOf(places: readonly Place[], column: number, row: number): [number, number] {
  let [nearest, least] = [-1, REACH.far ** 2];
  for (let each = 0; each < places.length; each++) {
    const squared = (places[each].x - column) ** 2 + (places[each].y - row) ** 2;
    if (squared < least) [nearest, least] = [each, squared];
  }
  return [nearest, Math.min(1, (REACH.far - Math.sqrt(least)) / (REACH.far - REACH.near))];
}

/** A bar that a crop has cut short cannot be read. */
function isWhollyAcross({ x, width }: Rectangle, area: Rectangle): boolean {
  return x >= area.x && x + width <= area.x + area.width;
}

/** A cell's outputs, and where the loss's slopes at them go. */
interface Cell {
  readonly said: Float32Array;
  readonly slopes: Float32Array;
  readonly weight: number;
}

/** Huber's loss. */
function measureLoss(cell: Cell, output: number, truth: number, measure: typeof PLACE): number {
  const error = cell.said[output] - truth;
  const slope = Math.max(-1, Math.min(1, error / measure.knee));
  const weight = cell.weight * measure.weight;
  cell.slopes[output] = weight * slope;
  return weight * slope * (error - (slope * measure.knee) / 2);
}

function choiceLoss({ said, slopes, weight }: Cell, span: number[], label: number): number {
  const [logits, into] = [said.subarray(...span), slopes.subarray(...span)];
  return weight * softmaxCrossEntropy(logits, label, into, weight);
}

/**
 * The loss of the grid that a detector gave for an area holding these things. Sets `slopes` to its
 * slope at each output.
 */
export function detectorLoss(
  grid: Float32Array,
  area: Rectangle,
  things: readonly Thing[],
  slopes: Float32Array,
): number {
  const columns = area.width / STRIDE;
  const depth = grid.length / (columns * (area.height / STRIDE));
  const inCells = ({ x, y }: Place): Place => ({
    x: (x - area.x) / STRIDE - 0.5,
    y: (y - area.y) / STRIDE - 0.5,
  });
  const places = things.map(({ box }) => inCells(centreOf(box)));
  const bars = things.map(({ box }) => inCells({ x: centreOf(box).x, y: box.y }));
  const cellAt = (at: number, weight: number): Cell => ({
    said: grid.subarray(at, at + depth),
    slopes: slopes.subarray(at, at + depth),
    weight,
  });
  slopes.fill(0);
  let loss = 0;
  for (let at = 0; at < grid.length; at += depth) {
    const [column, row] = [(at / depth) % columns, Math.floor(at / depth / columns)];
    const [owner, share] = claimOf(bars, column, row);
    if (owner >= 0 && isWhollyAcross(things[owner].box, area)) {
      loss += measureLoss(cellAt(at, share), OUTPUT.health, things[owner].health, HEALTH);
    }
    const [nearest, weight] = claimOf(places, column, row);
    const logit = grid[at + OUTPUT.present];
    slopes[at + OUTPUT.present] = sigmoid(logit) - weight;
    loss += Math.max(0, logit) + Math.log1p(Math.exp(-Math.abs(logit))) - weight * logit;
    if (nearest < 0) continue;
    const cell = cellAt(at, weight);
    const { box, kind, team } = things[nearest];
    loss += measureLoss(cell, OUTPUT.x, places[nearest].x - column, PLACE);
    loss += measureLoss(cell, OUTPUT.y, places[nearest].y - row, PLACE);
    loss += measureLoss(cell, OUTPUT.width, Math.log(box.width / USUAL_SIDE), SIDE);
    loss += measureLoss(cell, OUTPUT.height, Math.log(box.height / USUAL_SIDE), SIDE);
    loss += choiceLoss(cell, [OUTPUT.team, OUTPUT.team + TEAMS], team);
    loss += choiceLoss(cell, [OUTPUT.kind], kind);
  }
  return loss;
}
