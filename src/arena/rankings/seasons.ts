import { z } from "zod";
import { Refusal } from "../../core/refusal.js";
import { catalogue } from "../../core/text.js";
import type { RecordKind, Store } from "../../store/store.js";

export const MOST_SEASONS = 1000;

const startSchema = z.object({ startedAt: z.number(), name: z.string().optional() });
type Start = z.infer<typeof startSchema>;

/** The seasons after the first, which nobody starts. */
const SEASONS: RecordKind<Start[]> = { name: "seasons", version: 1, schema: z.array(startSchema) };

const say = catalogue("seasons", {
  begun: "Season {{number}} has already begun.",
  tooMany: "A server may have {{limit}} seasons.",
  unknown: "There is no season {{number}}. This server is in season {{current}}.",
});

export interface Season extends Partial<Start> {
  /** From 1. */
  readonly number: number;
  /** The number of the season that is going. */
  readonly current: number;
}

/** Which season each guild is in. A result counts in the season in which it falls. */
export class Seasons {
  constructor(private readonly store: Store) {}

  async current(guildId: string): Promise<number> {
    return (await this.find(guildId)).number;
  }

  /** By default the one that is going. Refuses one that has not begun. */
  async find(guildId: string, wanted?: number): Promise<Season> {
    const starts = (await this.store.get(SEASONS, [guildId])) ?? [];
    const current = starts.length + 1;
    const number = wanted ?? current;
    if (!(Number.isInteger(number) && number >= 1 && number <= current)) {
      throw new Refusal(say("unknown", { number, current }));
    }
    return { ...starts[number - 2], number, current };
  }

  /** Begins the season with this number, unless it has begun. That takes one write. */
  async start(guildId: string, number: number, name?: string): Promise<void> {
    await this.store.update(SEASONS, [guildId], (starts = []) => {
      if (number !== starts.length + 2) throw new Refusal(say("begun", { number }));
      if (number > MOST_SEASONS) throw new Refusal(say("tooMany", { limit: MOST_SEASONS }));
      return [...starts, { startedAt: Date.now(), name }];
    });
  }
}
