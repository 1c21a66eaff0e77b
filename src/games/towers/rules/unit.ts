import type { Seat } from "../../position.js";
import { atLevel, type CardId, type Stats } from "./cards.js";
import type { Point } from "./field.js";

const ARRIVAL_TICKS = 8;
const TUNNEL_TICKS = 18;

/** A troop, a building or a tower. Every number in it is whole. */
export class Unit {
  x = 0;
  y = 0;
  /** The step that it takes once everybody has chosen theirs. */
  stepX = 0;
  stepY = 0;
  health = 0;
  fullHealth = 0;
  shield = 0;
  damage = 0;
  /** Ticks until it has arrived and can act. */
  arriving = 0;
  /** Ticks until its next blow. */
  reloading = 0;
  /** Ticks for which it has had its target in range, or, while negative, has been walking. */
  engaged = 0;
  /** Cloaked or under ground: neither seen nor aimed at, though a splash hurts a cloaked unit. */
  hidden = false;
  /** Set at the end of the tick in which its health ran out, so that both sides strike at once. */
  fallen = false;
  target: Unit | null = null;

  /** A tower has no card. */
  constructor(
    readonly card: CardId | null,
    readonly stats: Stats,
    readonly seat: Seat,
    level: number,
    at: Point,
  ) {
    this.x = at.x;
    this.y = at.y;
    this.fullHealth = atLevel(stats.health, level);
    this.health = this.fullHealth;
    this.shield = atLevel(stats.shield, level);
    this.damage = atLevel(stats.damage, level);
    this.hidden = stats.knack === "cloak" || stats.knack === "burrow";
    if (card) this.arriving = stats.knack === "burrow" ? TUNNEL_TICKS : ARRIVAL_TICKS;
  }

  /** Its `target` is still the original's. */
  copy(): Unit {
    return Object.assign(new Unit(this.card, this.stats, this.seat, 1, this), this);
  }
}
