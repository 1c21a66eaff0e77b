import type { Arena } from "../../arena/arena.js";
import { calendarOf } from "../../arena/tournaments/calendar.js";
import { type Ledger, unknownTournament } from "../../arena/tournaments/ledger.js";
import type { Listing, Tournament, TournamentRef } from "../../arena/tournaments/records.js";
import { isNamed, type Tournaments } from "../../arena/tournaments/tournaments.js";
import { Refusal } from "../../core/refusal.js";
import { lines, type Text } from "../../core/text.js";
import type { Args } from "../args.js";
import type { Action, Caller, CommandOption, Context } from "../command.js";
import type { Services } from "../services.js";
import { say } from "./messages.js";

export interface TournamentServices extends Services {
  readonly tournaments: Tournaments;
}

export function tournamentOption({ store }: Arena): CommandOption {
  return {
    name: "tournament",
    description: say("tournamentOption"),
    kind: "text",
    async suggest({ guildId }) {
      const { live, past } = await calendarOf(store, guildId);
      return [...live, ...past].map(({ id, name }) => ({ name: `${name} · ${id}`, value: id }));
    },
  };
}

/** The tournament named; or the one going in this channel or, failing that, the server; or the last. */
async function pickRef({ arena }: Services, caller: Caller, args: Args): Promise<TournamentRef> {
  const { guildId } = caller;
  const { live, past } = await calendarOf(arena.store, guildId);
  const typed = args.text("tournament");
  if (typed) {
    const listed = [...live, ...past].find(({ name }) => isNamed(name, typed));
    if (listed || /^\w{1,40}$/.test(typed))
      return { guildId, id: listed?.id ?? typed.toLowerCase() };
    throw unknownTournament(typed);
  }
  const isHere = ({ channelId }: Listing): boolean => channelId === caller.channelId;
  const choices = [live.filter(isHere), live, past.filter(isHere).slice(0, 1), past.slice(0, 1)];
  const meant = choices.find(({ length }) => length > 0);
  if (!meant) throw new Refusal(say("none"));
  if (meant.length === 1) return { guildId, id: meant[0].id };
  const names = lines(...meant.map(({ id, name }) => [{ code: id }, " ", name]));
  throw new Refusal(say("which", { names }));
}

export async function pick(
  services: TournamentServices,
  caller: Caller,
  args: Args,
): Promise<Tournament> {
  return services.tournaments.read(await pickRef(services, caller, args));
}

/** A handler that changes the tournament meant, and answers with what `change` says of it. */
export function changing(
  services: TournamentServices,
  change: (ledger: Ledger, context: Context, args: Args) => Promise<Text>,
): Action["run"] {
  return async (context, args) => {
    const ref = await pickRef(services, context, args);
    const text = await services.tournaments.change(ref, (ledger) => change(ledger, context, args));
    await context.reply({ text });
  };
}
