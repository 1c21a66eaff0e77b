import { opponentOf } from "../../position.js";
import { CARDS, type CardId } from "./cards.js";
import {
  facing,
  KING,
  LANE_X,
  type Lane,
  laneOf,
  MIDDLE,
  type Point,
  RIVER,
  TOWER_SITES,
  within,
} from "./field.js";
import { middleOf, type Order } from "./places.js";
import type { Side } from "./side.js";

const BACK_Y = 8500;
const CENTRE_Y = 10_500;
const FRONT_Y = RIVER.near - 700;
/** A burrower comes up this far to the outside of its tower. */
const BESIDE_TOWER = 1800;
/** Against what a spell would destroy, a tower that it chips counts as this much energy. */
const TOWER_WORTH = 1;

function enemyTowerIn(lane: Lane, enemy: Side): Point {
  return enemy.towers[enemy.towers[lane].fallen ? KING : lane];
}

/** The enemy in the zone around which a spell catches the most, if any can be seen there. */
function bestAim(card: CardId, inZone: (point: Point) => boolean, enemy: Side): Point | undefined {
  const seen = enemy.units.filter((unit) => !unit.hidden);
  const troops = seen.filter((unit) => unit.card && inZone(unit));
  const caught = troops.map((aim) =>
    seen
      .filter((unit) => within(aim, unit, CARDS[card].splash + unit.stats.radius))
      .reduce((sum, { stats }) => sum + (stats.cost / stats.count || TOWER_WORTH), 0),
  );
  return troops[caught.indexOf(Math.max(...caught))];
}

/** Where an order lands. It depends on nothing that the seat cannot see. */
export function landingOf({ card, place }: Order, enemy: Side): Point {
  if (typeof place !== "string") return middleOf(place);
  const seat = opponentOf(enemy.seat);
  const { kind, knack } = CARDS[card];
  if (place === "centre") {
    if (kind === "spell") return facing(enemy.seat, TOWER_SITES[KING]);
    return facing(seat, { x: MIDDLE, y: CENTRE_Y });
  }
  const lane = place.startsWith("left") ? 0 : 1;
  const front = place.endsWith("front");
  const home = facing(seat, { x: LANE_X[lane], y: front ? FRONT_Y : BACK_Y });
  const tower = enemyTowerIn(lane, enemy);
  if (kind === "spell") {
    const inZone = (point: Point): boolean =>
      laneOf(point.x) === lane && facing(seat, point).y >= RIVER.far === front;
    const { x, y } = bestAim(card, inZone, enemy) ?? (front ? tower : home);
    return { x, y };
  }
  if (knack !== "burrow" || !front) return home;
  return { x: tower.x + (lane === 0 ? -BESIDE_TOWER : BESIDE_TOWER), y: tower.y };
}
