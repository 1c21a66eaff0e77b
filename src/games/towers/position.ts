import { type Outcome, opponentOf, type Position, SEATS, type Seat } from "../position.js";
import { Battle } from "./rules/battle.js";
import { type Order, SPOTS } from "./rules/places.js";
import type { Muster } from "./rules/side.js";

/** What one seat does about one beat. `wait` leaves whatever it has queued as it is. */
export interface TowersMove {
  readonly seat: Seat;
  readonly order: Order | null | "wait";
}

/** Null plays nothing, and drops anything queued. */
export function orderMove(seat: Seat, order: Order | null): TowersMove {
  return { seat, order };
}

export function waitMove(seat: Seat): TowersMove {
  return { seat, order: "wait" };
}

export function giveOrder(battle: Battle, { seat, order }: TowersMove): void {
  if (order !== "wait") battle.sides[seat].order = order;
}

/** A battle as a game: each seat moves once, in either order, and the second move runs the beat. */
export class TowersPosition implements Position<TowersMove> {
  readonly history: TowersMove[] = [];
  /** The battle with the first `#applied` moves made. The rest are made when it is asked for. */
  #battle: Battle;
  #applied = 0;
  /** The battle before the latest beat's orders. Undoing further replays from the start. */
  #checkpoint: { readonly battle: Battle; readonly applied: number } | undefined;

  constructor(readonly musters: readonly [Muster, Muster]) {
    this.#battle = new Battle(...musters);
  }

  /** Ask again after `play` or `undo`: it may be another object. */
  get battle(): Battle {
    for (; this.#applied < this.history.length; this.#applied++) {
      const [battle, applied] = [this.#battle, this.#applied];
      const opensBeat = applied % 2 === 0;
      if (opensBeat && applied + 2 >= this.history.length) {
        this.#checkpoint = { battle: battle.copy(), applied };
      }
      giveOrder(battle, this.history[applied]);
      if (!opensBeat) battle.runBeat();
    }
    return this.#battle;
  }

  get turn(): Seat {
    return this.waitingFor()[0];
  }

  waitingFor(): readonly Seat[] {
    const { history } = this;
    return history.length % 2 === 0 ? SEATS : [opponentOf(history[history.length - 1].seat)];
  }

  /** Orders for exact cells are legal too, but are too many to list. */
  legalMoves(seat: Seat = this.turn): TowersMove[] {
    const { hand } = this.battle.sides[seat];
    const orders = hand.flatMap((card) => SPOTS.map((place) => orderMove(seat, { card, place })));
    return [...orders, waitMove(seat), orderMove(seat, null)];
  }

  play(move: TowersMove): void {
    this.history.push(move);
  }

  undo(): void {
    this.history.pop();
    const { length } = this.history;
    if (this.#applied <= length) return;
    const kept = this.#checkpoint && this.#checkpoint.applied <= length && this.#checkpoint;
    this.#battle = kept ? kept.battle : new Battle(...this.musters);
    this.#applied = kept ? kept.applied : 0;
    this.#checkpoint = undefined;
  }

  outcome(): Outcome | null {
    return this.battle.outcome;
  }
}
