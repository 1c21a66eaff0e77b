import { Refusal } from "../../core/refusal.js";
import type { Arena } from "../arena.js";
import { type Player, playerKey } from "../player.js";
import { NEWCOMER } from "../rankings/rating.js";
import { DIVISIONS } from "../rankings/records.js";
import { type Asker, requireOrganiser, requireStatus } from "./authority.js";
import { availableBots } from "./entries.js";
import type { Ledger } from "./ledger.js";
import { say } from "./messages.js";
import type { Entrant, Head } from "./records.js";
import { roundCount } from "./rounds.js";

/** Best first by the guild's ratings for the game. Equals keep the order in which they signed up. */
async function seeded(arena: Arena, { guildId, game }: Head, field: Entrant[]): Promise<Entrant[]> {
  const tables = await Promise.all(
    DIVISIONS.map((each) => arena.rankings.table([guildId, game, each])),
  );
  const ratingOf = ({ player }: Entrant): number =>
    (player.kind === "bot" ? player.anchor : undefined) ??
    tables.flatMap((table) => table.ranked(playerKey(player), "rating") ?? []).at(-1)?.rating ??
    NEWCOMER.rating;
  return field.toSorted((a, b) => ratingOf(b) - ratingOf(a));
}

/** Fixes the field, each engine at its newest version. Gives the engines that no longer exist. */
export async function start(arena: Arena, ledger: Ledger, asker: Asker): Promise<Player[]> {
  const { head } = ledger;
  requireOrganiser(asker, head);
  requireStatus(head, "open");
  const bots = await availableBots(arena, head);
  const newest = (entrant: Entrant): Entrant | undefined =>
    entrant.player.kind === "member"
      ? entrant
      : bots.find(
          ({ player, ownerId }) =>
            player.name === entrant.player.name && ownerId === entrant.ownerId,
        );
  const signedUp = ledger.entrants.filter(({ withdrawn }) => !withdrawn);
  const field = signedUp.flatMap((entrant) => newest(entrant) ?? []);
  if (field.length < 2) throw new Refusal(say("tooFew", { count: field.length }));
  // Every board must be worth the same, so where engines meet in pairs of games, everyone does.
  const enginesMeet = field.filter(({ player }) => player.kind === "bot").length >= 2;
  await ledger.begin(await seeded(arena, head, field), {
    rounds: roundCount(head, field.length),
    gamesPerBoard: head.gamesPerBoard ?? (enginesMeet ? 2 : 1),
  });
  return signedUp.filter((entrant) => !newest(entrant)).map(({ player }) => player);
}

export async function cancel(ledger: Ledger, asker: Asker): Promise<void> {
  requireOrganiser(asker, ledger.head);
  requireStatus(ledger.head, "open", "running");
  await ledger.change({ status: "cancelled" });
}
