import { z } from "zod";
import { cardSchema } from "../../ai/learning/card.js";
import { Refusal } from "../../core/refusal.js";
import { Turnstile } from "../../core/turnstile.js";
import type { Pool } from "../../jobs/pool.js";
import type { Order, Trained } from "../../jobs/train.js";
import type { Store } from "../../store/store.js";
import { say } from "./messages.js";
import { type ModelRef, Models, type Report, reportOf } from "./models.js";
import {
  asksFor,
  type Plan,
  type Pupil,
  planFor,
  planSchema,
  sameModel,
  type Wishes,
} from "./plan.js";
import { Shelf } from "./shelf.js";

/** A run gives up its worker this often, so that other work takes turns with it. */
const SLICE_MS = 300;
const SLICES_PER_CHECKPOINT = 6;
/** A run that loses this much of the win rate has failed. Chance moves the measure far less. */
const WORST_DECLINE = 0.05;

const progressSchema = z.object({
  plan: planSchema,
  done: z.int(),
  /** Milliseconds of training. */
  elapsed: z.number(),
  curve: cardSchema.shape.curve,
  rival: cardSchema.shape.rival,
});

/** How far a run has come. */
export type Progress = z.infer<typeof progressSchema>;

export interface Ending extends Progress {
  /** Absent if the run was stopped. */
  readonly report?: Report;
  /** True if the result was worse than the model in play, which therefore stays. */
  readonly rejected?: boolean;
}

/** What a run's first slice starts from. */
type Opening = Pick<Order, "model" | "begin">;

/** A run under way in this process. */
export class Run {
  stopping = false;
  /** Told after each slice. */
  onProgress: (progress: Progress) => void = () => {};
  /** Rejects if the run fails. Its last checkpoint and the model in play are then as they were. */
  readonly ended: Promise<Ending>;

  constructor(
    public progress: Progress,
    /** The stopped run that this one goes on with, or has taken the place of. */
    readonly earlier: { readonly resumed?: Progress; readonly dropped?: Progress },
    work: (run: Run) => Promise<Ending>,
  ) {
    this.ended = work(this);
    // Whoever watches the run hears of a failure, but may not have begun to watch yet.
    this.ended.catch(() => {});
  }

  /** Ends the run at its next checkpoint, unless it is finished by then. */
  stop(): Promise<Ending> {
    this.stopping = true;
    return this.ended;
  }
}

function isWorse({ card, grade }: Report, before: Report | undefined): boolean {
  if (!before || grade.verdict === "unbeatable") return false;
  if (before.grade.verdict === "unbeatable") return true;
  const decline = before.grade.winRates.reduce(
    (sum, rate, seat) => sum + rate - grade.winRates[seat],
    0,
  );
  return card.preset === before.card.preset && decline / 2 > WORST_DECLINE;
}

/** Trains guilds' models, one run a guild at a time. A model is replaced only when its run is done. */
export class Trainer {
  readonly models: Models;
  readonly #checkpoints: Shelf<Progress>;
  readonly #runs = new Map<string, Run>();
  readonly #turns = new Turnstile();

  constructor(
    store: Store,
    private readonly pool: Pool,
  ) {
    this.models = new Models(store);
    this.#checkpoints = new Shelf(store, { name: "training", version: 1, schema: progressSchema });
  }

  running(guildId: string): Run | undefined {
    return this.#runs.get(guildId);
  }

  /** The run that was stopped, failed or was killed, as of its last checkpoint. */
  async stopped(guildId: string): Promise<Progress | undefined> {
    return this.#runs.has(guildId) ? undefined : this.#checkpoints.label([guildId]);
  }

  /** Begins a run, or goes on with the stopped one if that is what is asked for. */
  start(guildId: string, pupil: Pupil, wishes: Wishes): Promise<Run> {
    return this.#whenIdle(guildId, async (stopped) => {
      if (stopped && asksFor(stopped.plan, pupil, wishes)) return this.#resume(guildId, stopped);
      const plan = planFor(pupil, wishes);
      const ref = { guildId, ...plan };
      // One method cannot go on with another's table.
      const goesOn = (await this.models.report(ref))?.card.preset === plan.preset;
      const model = (goesOn && (await this.models.file(ref))?.bytes) || plan;
      const progress = { plan, done: 0, elapsed: 0, curve: [] };
      return this.#launch(guildId, progress, { dropped: stopped }, { model, begin: plan });
    });
  }

  resume(guildId: string): Promise<Run> {
    return this.#whenIdle(guildId, async (stopped) => {
      if (!stopped) throw new Refusal(say("nothingToResume"));
      return this.#resume(guildId, stopped);
    });
  }

  /** Puts a file in the place of the model that it is for. Refuses a damaged or foreign one. */
  async import(
    wanted: Partial<ModelRef> & Pick<ModelRef, "guildId" | "game">,
    model: Uint8Array,
  ): Promise<Report> {
    const { guildId, game } = wanted;
    this.pool.admit(guildId);
    const trained = await this.pool.run("train", { game, model }, "background", guildId);
    const ref = { guildId, ...trained.card };
    for (const part of ["bot", "variant"] as const) {
      const [found, asked] = [ref[part], wanted[part] ?? ref[part]];
      if (found !== asked) throw new Refusal(say("otherModel", { found, wanted: asked }));
    }
    await this.#replace(ref, () => this.models.install(ref, trained));
    return reportOf(trained);
  }

  reset(ref: ModelRef): Promise<void> {
    return this.#replace(ref, () => this.models.reset(ref));
  }

  /** A stopped run of the model goes too, or resuming it would bring the old model back. */
  #replace(ref: ModelRef, change: () => Promise<void>): Promise<void> {
    const { guildId } = ref;
    return this.#turns.run(guildId, async () => {
      const running = this.running(guildId)?.progress;
      if (running && sameModel(running.plan, ref)) throw new Refusal(say("beingTrained"));
      const stopped = await this.stopped(guildId);
      await change();
      if (stopped && sameModel(stopped.plan, ref)) await this.#checkpoints.delete([guildId]);
    });
  }

  #whenIdle(guildId: string, launch: (stopped?: Progress) => Promise<Run>): Promise<Run> {
    return this.#turns.run(guildId, async () => {
      if (this.#runs.has(guildId)) throw new Refusal(say("oneAtATime"));
      this.pool.admit(guildId);
      return launch(await this.stopped(guildId));
    });
  }

  async #resume(guildId: string, stopped: Progress): Promise<Run> {
    const checkpoint = await this.#checkpoints.file([guildId]);
    if (!checkpoint) throw new Refusal(say("nothingToResume"));
    return this.#launch(guildId, stopped, { resumed: stopped }, { model: checkpoint.bytes });
  }

  #launch(guildId: string, progress: Progress, earlier: Run["earlier"], first: Opening): Run {
    const run = new Run(progress, earlier, (self) =>
      this.#work(guildId, self, first).finally(() => this.#runs.delete(guildId)),
    );
    this.#runs.set(guildId, run);
    return run;
  }

  async #work(guildId: string, run: Run, first: Opening): Promise<Ending> {
    const { plan } = run.progress;
    let next = first;
    for (let slice = 0; ; slice++) {
      const order = { game: plan.game, milliseconds: SLICE_MS, ...next };
      const trained = await this.pool.run("train", order, "background", guildId);
      const { bytes, card } = trained;
      const elapsed = run.progress.elapsed + trained.elapsed;
      const { curve, rival } = card;
      run.progress = { plan, done: card.run?.done ?? plan.episodes, elapsed, curve, rival };
      if (!card.run) return { ...run.progress, ...(await this.#finish(guildId, plan, trained)) };
      const { stopping } = run;
      if (stopping || slice % SLICES_PER_CHECKPOINT === 0) {
        await this.#checkpoints.put([guildId], run.progress, bytes);
      }
      if (stopping) return run.progress;
      run.onProgress(run.progress);
      next = { model: bytes };
    }
  }

  async #finish(guildId: string, plan: Plan, trained: Trained): Promise<Partial<Ending>> {
    const ref = { guildId, ...plan };
    const report = reportOf(trained);
    const rejected = isWorse(report, await this.models.report(ref));
    if (!rejected) await this.models.install(ref, trained);
    // The run has succeeded. A checkpoint that outlives it only leads to the same model again.
    await this.#checkpoints.delete([guildId]).catch(() => {});
    return { report, rejected };
  }
}
