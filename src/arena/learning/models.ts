import { z } from "zod";
import { cardSchema, gradeSchema } from "../../ai/learning/card.js";
import { type LearnerName, PRESETS } from "../../ai/learning/names.js";
import { Turnstile } from "../../core/turnstile.js";
import type { Pool } from "../../jobs/pool.js";
import type { Model as ModelFile } from "../../jobs/think.js";
import type { Order, Trained } from "../../jobs/train.js";
import type { Key, Store } from "../../store/store.js";
import { Shelf } from "./shelf.js";

/** Which of a guild's models is meant. */
export interface ModelRef {
  readonly guildId: string;
  readonly game: string;
  readonly variant: string;
  readonly bot: LearnerName;
}

const reportSchema = z.object({ card: cardSchema, grade: gradeSchema });

/** All that is known of a model, without its numbers. */
export type Report = z.infer<typeof reportSchema>;

function keyOf({ guildId, game, variant, bot }: ModelRef): Key {
  return [guildId, game, variant, bot];
}

/** The models that guilds' bots play from. */
export class Models {
  readonly #shelf: Shelf<Report>;
  /** Reads queue too, so that a rematch meets the bot that has learned from the last game. */
  readonly #turns = new Turnstile();

  constructor(store: Store) {
    this.#shelf = new Shelf(store, { name: "model", version: 1, schema: reportSchema });
  }

  report(ref: ModelRef): Promise<Report | undefined> {
    return this.#inTurn(ref, (key) => this.#shelf.label(key));
  }

  file(ref: ModelRef): Promise<ModelFile | undefined> {
    return this.#inTurn(ref, (key) => this.#shelf.file(key));
  }

  install(ref: ModelRef, trained: Trained): Promise<void> {
    return this.#inTurn(ref, (key) => this.#shelf.put(key, reportOf(trained), trained.bytes));
  }

  reset(ref: ModelRef): Promise<void> {
    return this.#inTurn(ref, (key) => this.#shelf.delete(key));
  }

  /** Teaches the model a finished game. If the guild had no model, it now has. */
  learnFrom(ref: ModelRef, played: Order["played"], pool: Pool): Promise<void> {
    const { game, variant, bot } = ref;
    return this.#inTurn(ref, async (key) => {
      const file = await this.#shelf.file(key);
      const model = file?.bytes ?? { variant, bot, preset: PRESETS[0], seed: 0 };
      const trained = await pool.run("train", { game, model, played }, "waiting", ref.guildId);
      // New knowledge can tempt a half-trained table into lines that it does not know yet.
      const wasUnbeatable = (await this.#shelf.label(key))?.grade.verdict === "unbeatable";
      if (wasUnbeatable && trained.grade?.verdict !== "unbeatable") return;
      await this.#shelf.put(key, reportOf(trained), trained.bytes);
    });
  }

  #inTurn<Result>(ref: ModelRef, task: (key: Key) => Promise<Result>): Promise<Result> {
    const key = keyOf(ref);
    return this.#turns.run(JSON.stringify(key), () => task(key));
  }
}

export function reportOf({ card, grade }: Trained): Report {
  if (!grade) throw new TypeError("A checkpoint is not a model.");
  return { card, grade };
}
