import { newId } from "../../core/ids.js";
import { Refusal } from "../../core/refusal.js";
import { Turnstile } from "../../core/turnstile.js";
import type { Arena } from "../arena.js";
import { insist } from "../insist.js";
import { calendarOf } from "./calendar.js";
import { Director } from "./director.js";
import { Ledger } from "./ledger.js";
import { say } from "./messages.js";
import type { Herald } from "./news.js";
import { type Errand, Office } from "./office.js";
import type { Head, Tournament, TournamentRef } from "./records.js";

/** What an organiser decides. */
export type Plan = Omit<Head, "id" | "status" | "round" | "announced" | "entrants" | "boards">;

interface Held {
  readonly director: Director;
  /** Dropped after a failed write, which may have gone through all the same. */
  ledger?: Ledger;
}

function keyOf({ guildId, id }: TournamentRef): string {
  return `${guildId}/${id}`;
}

export function isNamed(name: string, typed: string): boolean {
  return (
    name.localeCompare(typed.trim().replace(/\s+/g, " "), "en", { sensitivity: "accent" }) === 0
  );
}

/** Every guild's tournaments. Each is changed by one task at a time, and plays on after each. */
export class Tournaments {
  readonly #turns = new Turnstile();
  readonly #held = new Map<string, Held>();

  constructor(
    private readonly arena: Arena,
    private readonly herald: Herald,
  ) {
    arena.on("settled", ({ guildId, tournamentId: id }) => id && this.#dispatch({ guildId, id }));
    arena.on("resumed", (guildId) => this.#resume(guildId));
  }

  create(plan: Plan): Promise<Tournament> {
    return this.#turns.run(plan.guildId, async () => {
      const { live } = await calendarOf(this.arena.store, plan.guildId);
      const limit = this.arena.limits.guildTournaments;
      if (live.length >= limit) throw new Refusal(say("guildFull", { limit }));
      if (live.some(({ name }) => isNamed(name, plan.name))) {
        throw new Refusal(say("nameTaken", { name: plan.name }));
      }
      const counts = { round: 0, announced: 0, entrants: 0, boards: 0 };
      const head: Head = { ...plan, ...counts, id: newId(), status: "open" };
      await Ledger.create(this.arena, head);
      return { head, entrants: [], boards: [] };
    });
  }

  read(ref: TournamentRef): Promise<Tournament> {
    return this.#inTurn(ref, async (ledger) => ledger.snapshot());
  }

  /** Makes a change. What follows from it, such as the next round, is not waited for. */
  async change<Result>(
    ref: TournamentRef,
    task: (ledger: Ledger) => Promise<Result>,
  ): Promise<Result> {
    try {
      return await this.#inTurn(ref, task);
    } finally {
      this.arena.background.run(this.#dispatch(ref));
    }
  }

  /** Makes a change to the records behind the ledger's back, which is then loaded afresh. */
  overwrite(ref: TournamentRef, task: (ledger: Ledger) => Promise<void>): Promise<void> {
    return this.change(ref, async (ledger) => {
      await task(ledger);
      const held = this.#held.get(keyOf(ref));
      if (held) held.ledger = undefined;
    });
  }

  #resume(guildId: string): Promise<void> {
    return insist(this.arena.background, async () => {
      const { live } = await calendarOf(this.arena.store, guildId);
      await Promise.all(live.map(({ id }) => this.#dispatch({ guildId, id })));
    });
  }

  #dispatch(ref: TournamentRef, errand?: Errand): Promise<void> {
    return insist(this.arena.background, () =>
      this.#inTurn(ref, async (ledger, director) => {
        await errand?.(ledger);
        await director.advance(ledger);
      }),
    );
  }

  #inTurn<Result>(
    { guildId, id }: TournamentRef,
    task: (ledger: Ledger, director: Director) => Promise<Result>,
  ): Promise<Result> {
    const key = keyOf({ guildId, id });
    return this.#turns.run(key, async () => {
      const held = this.#held.get(key) ?? { director: this.#director({ guildId, id }) };
      held.ledger ??= await Ledger.load(this.arena, { guildId, id });
      this.#held.set(key, held);
      try {
        return await task(held.ledger, held.director);
      } catch (error) {
        if (!(error instanceof Refusal)) held.ledger = undefined;
        throw error;
      } finally {
        if (held.ledger?.isLive === false) this.#held.delete(key);
      }
    });
  }

  #director(ref: TournamentRef): Director {
    const dispatch = (errand?: Errand): Promise<void> => this.#dispatch(ref, errand);
    return new Director(this.arena, new Office(this.arena.background, this.herald, dispatch));
  }
}
