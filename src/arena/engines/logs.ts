import { z } from "zod";
import type { RecordKind, Store } from "../../store/store.js";
import type { UploadedEngine } from "./shelf.js";

const entrySchema = z.object({
  /** Absent for a check. */
  matchId: z.string().optional(),
  at: z.number(),
  lines: z.array(z.string()),
  forfeit: z.object({ reason: z.string(), message: z.string() }).optional(),
});
export type LogEntry = z.infer<typeof entrySchema>;

/** Newest first. A forfeit stays until the next one, so that a good game does not bury it. */
export const LOG: RecordKind<LogEntry[]> = {
  name: "engine-log",
  version: 1,
  schema: z.array(entrySchema),
};

type Named = Pick<UploadedEngine, "name" | "owner">;

/** What each uploaded engine last said, for its author. */
export class EngineLogs {
  constructor(private readonly store: Store) {}

  async read(guildId: string, { owner, name }: Named): Promise<LogEntry[]> {
    return (await this.store.get(LOG, [guildId, owner.id, name])) ?? [];
  }

  async add(guildId: string, { owner, name }: Named, entry: LogEntry): Promise<void> {
    await this.store.update(LOG, [guildId, owner.id, name], (entries = []) => [
      // A game's report has more in it than is kept.
      entrySchema.parse(entry),
      ...(entry.forfeit ? [] : entries.filter(({ forfeit }) => forfeit)),
    ]);
  }

  clear(guildId: string, { owner, name }: Named): Promise<void> {
    return this.store.delete(LOG, [guildId, owner.id, name]);
  }
}
