import { type Outcome, opponentOf, type Seat } from "../../position.js";
import { atLevel, CARDS, type CardId } from "./cards.js";
import { blast } from "./combat.js";
import { KING, type Point } from "./field.js";
import { landingOf } from "./landing.js";
import { type Muster, Side } from "./side.js";
import {
  MOST_ENERGY,
  MOST_TICKS,
  REGULAR_TICKS,
  SPARKS_PER_ENERGY,
  TICKS_PER_BEAT,
} from "./tempo.js";
import { plan, settle } from "./tick.js";
import type { Unit } from "./unit.js";

/** A spell strikes this long into its beat. */
export const SPELL_TICKS = 5;

/** A card that was played, and where it landed. */
export interface Play extends Point {
  readonly seat: Seat;
  readonly card: CardId;
}

function standing({ towers }: Side): Unit[] {
  return towers.filter((tower) => !tower.fallen);
}

function leader(first: number, second: number): Seat | null {
  if (first === second) return null;
  return first > second ? 0 : 1;
}

/** The whole simulation. It has no chance in it: the musters and the orders decide everything. */
export class Battle {
  sides: readonly [Side, Side];
  tick = 0;
  /** The cards of the latest beat. A cloaked one is a secret of its seat. */
  plays: readonly Play[] = [];
  /** Its reason is `king`, `towers`, `sudden-death` or `tower-health`. */
  outcome: Outcome | null = null;

  constructor(first: Muster, second: Muster) {
    this.sides = [new Side(0, first), new Side(1, second)];
  }

  get suddenDeath(): boolean {
    return this.tick >= REGULAR_TICKS;
  }

  /** Plays the orders that can be paid for, and runs until the next beat or the end. */
  runBeat(afterTick?: (battle: Battle) => void): void {
    const plays: Play[] = [];
    for (const side of this.sides) {
      const order = side.takeOrder();
      if (!order) continue;
      const landing = landingOf(order, this.sides[opponentOf(side.seat)]);
      plays.push({ seat: side.seat, card: order.card, x: landing.x, y: landing.y });
    }
    // Both aim before either lands, so that neither seat has the last word.
    for (const play of plays) {
      if (CARDS[play.card].kind !== "spell") this.sides[play.seat].deploy(play.card, play);
    }
    this.plays = plays;
    for (let ticks = 0; ticks < TICKS_PER_BEAT && !this.outcome; ticks++) {
      if (ticks === SPELL_TICKS) this.#castSpells();
      this.#runTick();
      afterTick?.(this);
    }
  }

  copy(): Battle {
    const twins = new Map<Unit, Unit>();
    const twin = (unit: Unit): Unit => {
      const known = twins.get(unit);
      if (known) return known;
      const made = unit.copy();
      twins.set(unit, made);
      made.target = unit.target && twin(unit.target);
      return made;
    };
    const [first, second] = this.sides;
    const sides = [first.copy(twin), second.copy(twin)];
    return Object.assign(new Battle(first.muster, second.muster), this, { sides });
  }

  #castSpells(): void {
    for (const play of this.plays) {
      const stats = CARDS[play.card];
      if (stats.kind !== "spell") continue;
      const damage = atLevel(stats.damage, this.sides[play.seat].muster.cardLevel);
      blast(play, stats, damage, this.sides[opponentOf(play.seat)]);
    }
  }

  #runTick(): void {
    const { tick, sides } = this;
    plan(sides[0], sides[1], tick);
    plan(sides[1], sides[0], tick);
    let towerFell = false;
    for (const side of sides) {
      towerFell = settle(side, tick) || towerFell;
      const sparks = side.sparks + (this.suddenDeath ? 2 : 1);
      side.sparks = Math.min(sparks, MOST_ENERGY * SPARKS_PER_ENERGY);
    }
    this.tick++;
    if (towerFell || this.tick % REGULAR_TICKS === 0) this.outcome = this.#verdict();
  }

  #verdict(): Outcome | null {
    const kings = this.sides.map(({ towers }) => (towers[KING].fallen ? 0 : 1));
    if (kings.includes(0)) return { winner: leader(kings[0], kings[1]), reason: "king" };
    if (!this.suddenDeath) return null;
    const [first, second] = this.sides.map(standing);
    const winner = leader(first.length, second.length);
    if (winner !== null) {
      return { winner, reason: this.tick === REGULAR_TICKS ? "towers" : "sudden-death" };
    }
    if (this.tick < MOST_TICKS) return null;
    const weakest = (towers: Unit[]): number => Math.min(...towers.map(({ health }) => health));
    return { winner: leader(weakest(first), weakest(second)), reason: "tower-health" };
  }
}
