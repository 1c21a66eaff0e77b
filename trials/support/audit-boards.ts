import { setTimeout as sleep } from "node:timers/promises";
import type { Match } from "../../src/arena/match.js";
import { readMatches } from "./audit.js";
import { type Discord, type Message, shownBy } from "./discord.js";
import { eventually } from "./processes.js";
import { type Finding, figure, none } from "./trial.js";

/** A game in real time never stands still, so its board may be two beats behind. */
const LAGGING_REVISIONS = 4;

/** A process killed between posting a board and saving its id cannot know of that copy. */
type Copies = "all" | "newest";

function copiesByMatch({ server }: Discord): Map<string, Message[]> {
  const copies = new Map<string, Message[]>();
  for (const message of server.messages.values() as Iterable<Message>) {
    const id = message.onlyFor ? undefined : shownBy(message)?.matchId;
    if (id) copies.set(id, [...(copies.get(id) ?? []), message]);
  }
  return copies;
}

function faultsOf(
  { id, revision, result, realTime }: Match,
  messages: readonly Message[],
): string[] {
  if (messages.length === 0) return result?.void ? [] : [`${id} has no board`];
  return messages.flatMap((message) => {
    const shown = shownBy(message)?.revision ?? 0;
    if (realTime && !result && shown >= revision - LAGGING_REVISIONS) return [];
    const copies = messages.length > 1 ? ` (one of ${messages.length} copies)` : "";
    if (shown !== revision) return `${id} shows revision ${shown}, saved ${revision}${copies}`;
    return /is thinking/.test(message.content) ? `${id} still waits for its bot` : [];
  });
}

/** With nobody clicking any more, every board must come to show what is saved, in two minutes. */
export async function auditBoards(
  discord: Discord,
  url: string,
  judged: Copies,
): Promise<Finding[]> {
  let findings: Finding[] = [];
  await eventually(async () => {
    const [matches, copies] = [await readMatches(url), copiesByMatch(discord)];
    const stale = matches.flatMap((match) => {
      const isJudged = (copy: Message): boolean =>
        judged === "all" || copy === discord.boards.get(match.id);
      return faultsOf(match, copies.get(match.id)?.filter(isJudged) ?? []);
    });
    findings = [
      figure("Boards", matches.length),
      figure(
        "Boards with a second copy",
        [...copies.values()].filter(({ length }) => length > 1).length,
      ),
      none("Boards that do not show the saved state", stale),
    ];
    return stale.length === 0 || sleep(1000, false);
  }, 120);
  return findings;
}
