import { z } from "zod";
import type { Address, RecordKind, Store } from "../../store/store.js";
import type { Keeper } from "../privacy/erase.js";
import { erased } from "../privacy/erased.js";
import type { Subject } from "../privacy/subject.js";
import { calendarOf } from "./calendar.js";
import { BOARD, type Board, ENTRANT, type Entrant, HEAD, type Head } from "./records.js";
import type { Tournaments } from "./tournaments.js";

/** The records of each tournament among these, by its id. */
export function byTournament(records: readonly Address[]): Map<string, Address[]> {
  const kinds = [HEAD.name, ENTRANT.name, BOARD.name];
  const ofTournaments = records.filter(({ kind }) => kinds.includes(kind));
  return Map.groupBy(ofTournaments, ({ key }) => key[1]);
}

function isGoing({ status }: Head): boolean {
  return status === "open" || status === "running";
}

/** Changes a page's items, and says if any was changed. */
async function changePage<Item>(
  store: Store,
  kind: RecordKind<Item>,
  { key }: Address,
  change: (item: Item, index: number) => Item,
): Promise<boolean> {
  const pages = { ...kind, schema: z.array(kind.schema) };
  const before = (await store.get(pages, key)) ?? [];
  const after = before.map(change);
  if (after.every((item, index) => item === before[index])) return false;
  await store.set(pages, key, after);
  return true;
}

/** Their place and results stay, since others' points and tie-breaks rest on them. */
function eraseFromPage(
  store: Store,
  subject: Subject,
  head: Head,
  page: Address,
): Promise<boolean> {
  const { memberId } = subject;
  if (page.kind === ENTRANT.name) {
    return changePage(store, ENTRANT, page, (entrant, index): Entrant => {
      if (entrant.ownerId !== memberId) return entrant;
      const player = { kind: entrant.player.kind, ...erased(`${page.key.at(-1)}-${index}`) };
      return { player, withdrawn: entrant.withdrawn || isGoing(head) };
    });
  }
  return changePage(store, BOARD, page, (board): Board => {
    if (!board.games.some(({ present }) => present?.includes(memberId))) return board;
    const games = board.games.map((game) => ({
      ...game,
      present: game.present?.filter((id) => id !== memberId),
    }));
    return { ...board, games };
  });
}

/** Takes a member out of tournaments, and ends those of a guild that is being deleted. */
export function tournamentKeeper(store: Store, tournaments: Tournaments): Keeper {
  return {
    async erase(subject, records) {
      let found = false;
      for (const [id, own] of byTournament(records)) {
        await tournaments.overwrite({ guildId: subject.guildId, id }, async (ledger) => {
          if (ledger.head.organiser.id === subject.memberId) {
            found = true;
            await ledger.change({ organiser: erased() });
          }
          for (const page of own.filter(({ kind }) => kind !== HEAD.name)) {
            found = (await eraseFromPage(store, subject, ledger.head, page)) || found;
          }
        });
      }
      return found;
    },
    async clear(guildId) {
      for (const { id } of (await calendarOf(store, guildId)).live) {
        await tournaments.change({ guildId, id }, async (ledger) => {
          if (isGoing(ledger.head)) await ledger.change({ status: "cancelled" });
          await ledger.retire();
        });
      }
    },
  };
}
