import type { Random } from "../../../core/random.js";
import type { Seat } from "../../position.js";
import { CARDS, type CardId, GUARD_TOWER, KING_TOWER } from "./cards.js";
import { type Deck, HAND_SIZE } from "./decks.js";
import { facing, KING, type Point, TOWER_SITES } from "./field.js";
import type { Order } from "./places.js";
import { FIRST_ENERGY, SPARKS_PER_ENERGY } from "./tempo.js";
import { Unit } from "./unit.js";

/** What a seat brings to a battle. Its deck is in the order that it is drawn. */
export interface Muster {
  readonly deck: Deck;
  readonly cardLevel: number;
  readonly towerLevel: number;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.map(() => left.splice(random.below(left.length), 1)[0]);
}

/** Where the members of a swarm stand around the place that was chosen, facing up. */
const FORMATION: readonly Point[] = [
  { x: 0, y: 0 },
  { x: -800, y: -450 },
  { x: 800, y: -450 },
  { x: -450, y: -1200 },
  { x: 450, y: -1200 },
];

/** One seat's cards, energy and forces. */
export class Side {
  /** The left guard, the right guard and the king, standing or not. */
  towers: readonly Unit[];
  /** All that stands, towers included. */
  units: Unit[];
  /** A played card's place is taken by the next, so the others stay where they are. */
  hand: CardId[];
  queue: CardId[];
  sparks = FIRST_ENERGY * SPARKS_PER_ENERGY;
  /** Played at the first beat that it can be paid for. Its card must be in hand. */
  order: Order | null = null;
  /** The sparks that its fallen troops and buildings had cost. */
  lost = 0;

  constructor(
    readonly seat: Seat,
    readonly muster: Muster,
  ) {
    this.towers = TOWER_SITES.map((site, index) => {
      const stats = index === KING ? KING_TOWER : GUARD_TOWER;
      return new Unit(null, stats, seat, muster.towerLevel, facing(seat, site));
    });
    this.units = [...this.towers];
    this.hand = muster.deck.slice(0, HAND_SIZE);
    this.queue = muster.deck.slice(HAND_SIZE);
  }

  get energy(): number {
    return Math.floor(this.sparks / SPARKS_PER_ENERGY);
  }

  /** Pays for the order and draws the next card, if there is an order that it can afford. */
  takeOrder(): Order | null {
    const { order } = this;
    if (!order || CARDS[order.card].cost > this.energy) return null;
    const slot = this.hand.indexOf(order.card);
    if (slot < 0) throw new Error(`${order.card} was ordered but is not in hand.`);
    this.sparks -= CARDS[order.card].cost * SPARKS_PER_ENERGY;
    this.queue.push(order.card);
    [this.hand[slot]] = this.queue.splice(0, 1);
    this.order = null;
    return order;
  }

  deploy(card: CardId, at: Point): void {
    const stats = CARDS[card];
    const forward = this.seat === 0 ? 1 : -1;
    for (const { x, y } of FORMATION.slice(0, stats.count)) {
      const place = { x: at.x + x, y: at.y + y * forward };
      this.units.push(new Unit(card, stats, this.seat, this.muster.cardLevel, place));
    }
  }

  /** `twin` gives each unit's copy. */
  copy(twin: (unit: Unit) => Unit): Side {
    return Object.assign(new Side(this.seat, this.muster), this, {
      towers: this.towers.map(twin),
      units: this.units.map(twin),
      hand: [...this.hand],
      queue: [...this.queue],
    });
  }
}
