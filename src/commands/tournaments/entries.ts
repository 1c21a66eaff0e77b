import type { Arena } from "../../arena/arena.js";
import { EngineShelf } from "../../arena/engines/shelf.js";
import type { Player } from "../../arena/player.js";
import { organises, requireStatus } from "../../arena/tournaments/authority.js";
import { availableBots, join, leave } from "../../arena/tournaments/entries.js";
import type { Ledger } from "../../arena/tournaments/ledger.js";
import type { Entrant, Tournament } from "../../arena/tournaments/records.js";
import { cancel, start } from "../../arena/tournaments/start.js";
import { joined, lines, type Text } from "../../core/text.js";
import { isTimed } from "../../games/beats.js";
import type { Action, CommandOption, Context, PressHandler } from "../command.js";
import { say as sayOfEngines } from "../engines/messages.js";
import { paceText } from "../matches/wording.js";
import { pressId, type View } from "../view.js";
import { say } from "./messages.js";
import { changing, pick, type TournamentServices, tournamentOption } from "./pick.js";
import { nameList, shortName, stillIn } from "./wording.js";

function detailsText(arena: Arena, tournament: Tournament): Text {
  const { game, format, rounds, gamesPerBoard, timeControl, movetime, field, setup } =
    tournament.head;
  const { name, beats } = arena.games.get(game).game;
  const hasClock = field !== "engines" || timeControl.increment !== undefined;
  const time = {
    number: Math.min(movetime, timeControl.time) / 1000,
    format: { style: "unit", unit: "second", unitDisplay: "narrow" },
  } as const;
  return joined(
    [
      name,
      say(format),
      say("entrantCount", { count: stillIn(tournament).length }),
      rounds && say("roundCount", { count: rounds }),
      gamesPerBoard && say("gameCount", { count: gamesPerBoard }),
      hasClock && paceText(timeControl, isTimed(setup.options) ? beats?.ms : undefined),
      field !== "people" && say("engineTime", { time }),
    ],
    " · ",
  );
}

export function signUpView(arena: Arena, tournament: Tournament): View {
  const { id, name, field } = tournament.head;
  return {
    text: lines(
      say("card", { name, field: say(field) }),
      detailsText(arena, tournament),
      nameList(stillIn(tournament)),
    ),
    note: joined([field !== "people" && say("howToEnter"), say("id", { id })], " · "),
    rows: [
      [
        { id: pressId("tournament-join", id), label: say("joinButton"), tone: "success" },
        { id: pressId("tournament-leave", id), label: say("leaveButton") },
        { id: pressId("tournament-start", id), label: say("startButton"), tone: "primary" },
      ],
    ],
  };
}

async function started(arena: Arena, ledger: Ledger, context: Context): Promise<Text> {
  context.gate.admit(ledger.head.game);
  const vanished = await start(arena, ledger, context);
  return lines(
    say("started", { name: ledger.head.name, details: detailsText(arena, ledger) }),
    vanished.length > 0 && say("vanished", { names: nameList(vanished) }),
  );
}

function entered(arena: Arena, ledger: Ledger, context: Context, bots?: string): Promise<Player[]> {
  context.gate.admit(ledger.head.game);
  return join(arena, ledger, context, bots);
}

/** Those that failed their check come first, so that a long list does not hide them. */
async function flaggedNames(arena: Arena, guildId: string, players: Player[]): Promise<Text> {
  const uploads = await new EngineShelf(arena.store).list(guildId);
  const fails = ({ id }: Player): boolean =>
    uploads.some(({ botId, passed }) => botId === id && !passed);
  return nameList(
    players.toSorted((a, b) => Number(fails(b)) - Number(fails(a))),
    (player) => joined([shortName(player), fails(player) && sayOfEngines("failing")], " "),
  );
}

function botsOption(
  services: TournamentServices,
  description: Text,
  among: (tournament: Tournament) => Promise<readonly Entrant[]>,
): CommandOption {
  return {
    name: "bot",
    description,
    kind: "text",
    async suggest(caller, args) {
      const tournament = await pick(services, caller, args);
      const isTheirs = ({ player, ownerId }: Entrant): boolean =>
        player.kind === "bot" &&
        (ownerId === caller.member.id || organises(caller, tournament.head));
      const names = (await among(tournament)).filter(isTheirs).map(({ player }) => player.name);
      return names.map((name) => ({ name, value: name }));
    },
  };
}

/** The subcommands that decide who plays, and whether. */
export function entryActions(services: TournamentServices): Action[] {
  const { arena } = services;
  const which = tournamentOption(arena);
  const joining: Action = {
    name: "join",
    description: say("joinCommand"),
    options: [
      which,
      botsOption(services, say("enterOption"), ({ head }) => availableBots(arena, head)),
    ],
    run: changing(services, async (ledger, context, args) => {
      const players = await entered(arena, ledger, context, args.text("bot"));
      const names = await flaggedNames(arena, context.guildId, players);
      return say("joined", { name: ledger.head.name, names });
    }),
  };
  const leaving: Action = {
    name: "leave",
    description: say("leaveCommand"),
    ungated: true,
    options: [
      which,
      botsOption(services, say("withdrawOption"), async ({ entrants }) =>
        entrants.filter(({ withdrawn }) => !withdrawn),
      ),
      { name: "member", description: say("memberOption"), kind: "member" },
    ],
    run: changing(services, async (ledger, context, args) => {
      const whom = { bots: args.text("bot"), member: args.member("member") };
      const players = await leave(ledger, context, whom);
      return say("left", { name: ledger.head.name, names: nameList(players) });
    }),
  };
  const starting: Action = {
    name: "start",
    description: say("startCommand"),
    options: [which],
    run: changing(services, (ledger, context) => started(arena, ledger, context)),
  };
  const cancelling: Action = {
    name: "cancel",
    description: say("cancelCommand"),
    ungated: true,
    options: [which],
    run: changing(services, async (ledger, context) => {
      await cancel(ledger, context);
      return say("wasCancelled", { name: ledger.head.name });
    }),
  };
  return [joining, leaving, starting, cancelling];
}

/** The buttons under the call for entries. They work only until the start, so none forfeits a game. */
export function entryPresses(services: TournamentServices): Record<string, PressHandler> {
  const { arena, tournaments } = services;
  const signing =
    (change: (ledger: Ledger, context: Context) => Promise<unknown>): PressHandler =>
    async (context, [id = ""]) => {
      const view = await tournaments.change({ guildId: context.guildId, id }, async (ledger) => {
        requireStatus(ledger.head, "open");
        await change(ledger, context);
        return signUpView(arena, ledger);
      });
      await context.update(view);
    };
  return {
    "tournament-join": signing((ledger, context) => entered(arena, ledger, context)),
    "tournament-leave": signing((ledger, caller) => leave(ledger, caller, {})),
    async "tournament-start"(context, [id = ""]) {
      const ref = { guildId: context.guildId, id };
      await context.update({
        text: await tournaments.change(ref, (ledger) => started(arena, ledger, context)),
      });
    },
  };
}
