// Frames for training and scoring vision: drawn by the renderer, labelled by the simulator.
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { atRandom, fightOut } from "../../src/ai/towers/tactic.js";
import { trainer } from "../../src/ai/towers/trainer.js";
import { truthOf } from "../../src/ai/towers/vision/truth.js";
import type { Example } from "../../src/ai/vision/lessons.js";
import type { Random } from "../../src/core/random.js";
import { SEATS, type Seat } from "../../src/games/position.js";
import { battlePicture } from "../../src/games/towers/art/frame.js";
import type { Battle } from "../../src/games/towers/rules/battle.js";
import { CARD_IDS, MOST_LEVEL } from "../../src/games/towers/rules/cards.js";
import { DECK_SIZE } from "../../src/games/towers/rules/decks.js";
import { CELL, HEIGHT, WIDTH } from "../../src/games/towers/rules/field.js";
import { type Muster, shuffled } from "../../src/games/towers/rules/side.js";
import { MOST_ENERGY, MOST_TICKS, SPARKS_PER_ENERGY } from "../../src/games/towers/rules/tempo.js";
import { painted } from "../../src/render/canvas.js";
import type { Picture, Raster } from "../../src/render/picture.js";
import { rasterOf } from "../../src/render/raster.js";

/** A noisy frame is scaled, saved as a JPEG, and scaled back up to a pixel out of place. */
export const NOISE = { scale: [0.42, 1.1], quality: [40, 95], shift: [-1, 1] } as const;
/** The other battles whose troops are added to a crowded frame. */
const MOST_GUESTS = 12;

function within([least, most]: readonly [number, number], random: Random): number {
  return least + (most - least) * random.float();
}

/** Half the time, each of the four levels is any. */
function handicap(random: Random): () => { cardLevel: number; towerLevel: number } {
  const most = random.below(2) === 0 ? MOST_LEVEL : 1;
  return () => ({ cardLevel: 1 + random.below(most), towerLevel: 1 + random.below(most) });
}

/** Every beat of one match between scripted players, with any eight cards as each deck. */
export function beatsOfAMatch(random: Random): Battle[] {
  const beats: Battle[] = [];
  const levels = handicap(random);
  const muster = (): Muster => ({
    deck: shuffled(CARD_IDS, random).slice(0, DECK_SIZE),
    ...levels(),
  });
  const tactics = [trainer, random.pick([trainer, atRandom])] as const;
  const seated = random.below(2) ? tactics : ([tactics[1], tactics[0]] as const);
  fightOut(seated, [muster(), muster()], random, (battle) => beats.push(battle.copy()));
  return beats;
}

/** The troops of a battle, all moved alike, so that they turn up anywhere on the field. */
function addTroops(host: Battle, guest: Battle, random: Random): void {
  const [across, along] = [random.below(WIDTH), random.below(HEIGHT)];
  const edge = 0.4 * CELL;
  const wrapped = (value: number, length: number): number =>
    Math.min(length - edge, Math.max(edge, value % length));
  for (const { seat, units } of guest.copy().sides) {
    for (const unit of units) {
      unit.x = wrapped(unit.x + across, WIDTH);
      unit.y = wrapped(unit.y + along, HEIGHT);
      if (!unit.card) continue;
      if (random.below(2)) unit.health = 1 + random.below(unit.fullHealth);
      if (random.below(10) === 0) unit.arriving = 1 + random.below(8);
      host.sides[seat].units.push(unit);
    }
  }
}

/** One of the beats, with more overlap than play gives, and every number as likely as another. */
export function crowded(beats: readonly Battle[], random: Random): Battle {
  const battle = random.pick(beats).copy();
  for (let guests = 1 + random.below(MOST_GUESTS); guests > 0; guests--) {
    addTroops(battle, random.pick(beats), random);
  }
  battle.tick = 1 + random.below(MOST_TICKS);
  const levels = handicap(random);
  for (const side of battle.sides) {
    Object.assign(side, { muster: { ...side.muster, ...levels() } });
    side.sparks = random.below((MOST_ENERGY + 1) * SPARKS_PER_ENERGY);
    for (const tower of side.towers) {
      if (random.below(5)) tower.health = 1 + random.below(tower.fullHealth);
    }
  }
  return battle;
}

async function noisy(picture: Picture, random: Random): Promise<Raster> {
  const { width, height } = picture;
  const scale = within(NOISE.scale, random);
  const small = createCanvas(Math.round(width * scale), Math.round(height * scale));
  const shrinker = small.getContext("2d");
  shrinker.imageSmoothingQuality = random.pick(["low", "medium"] as const);
  shrinker.drawImage(painted(picture), 0, 0, small.width, small.height);
  const jpeg = await loadImage(small.encodeSync("jpeg", Math.round(within(NOISE.quality, random))));
  const [x, y] = [within(NOISE.shift, random), within(NOISE.shift, random)];
  return rasterOf({
    width,
    height,
    paint(brush) {
      brush.imageSmoothingQuality = "low";
      brush.drawImage(jpeg, x, y, width, height);
    },
  });
}

export async function exampleOf(battle: Battle, noise: boolean, random: Random): Promise<Example> {
  const viewer: Seat = random.pick(SEATS);
  const picture = battlePicture(battle, viewer);
  const raster = noise ? await noisy(picture, random) : rasterOf(picture);
  return { raster, ...truthOf(battle, viewer) };
}
