import type { Arena } from "../../arena/arena.js";
import type { HostedGame } from "../../arena/games.js";
import { type Match, seatOf } from "../../arena/match.js";
import { Refusal } from "../../core/refusal.js";
import { catalogue, lines, type Text } from "../../core/text.js";
import { SEATS, type Seat } from "../../games/position.js";
import { replay } from "../../games/setup.js";
import type { Inspection } from "../../jobs/inspect.js";
import type { Args } from "../args.js";
import type { Upload } from "../chat.js";
import type { Caller, CommandOption, Context } from "../command.js";
import { hasStarted, plays } from "../matches/pick-match.js";
import { outcomeText } from "../matches/wording.js";
import type { SentFile, View } from "../view.js";
import type { Subject } from "./analysis.js";
import { markHelped } from "./help.js";

const LARGEST_SCREENSHOT = 25_000_000;

const say = catalogue("inspection", {
  screenshotOption:
    "A screenshot of a game to read. It counts as help if you are playing that game",
  secretGame: "Only its players can analyse this game while it lasts, since it has secrets.",
  screenshotAlone: "Give a screenshot or a position or a match, not two of them.",
  noScreenshots: "Screenshots can be read only for {{games}}.",
  noFrame:
    "I found no {{games}} picture in that screenshot. It must show the whole field and its clock, at a third of their size or more.",
});

function readableGames(arena: Arena): HostedGame[] {
  return arena.games.all.filter(({ entry }) => entry.analyst);
}

/** The `screenshot` option, if any game on offer can be read from one. */
export function screenshotOptions(arena: Arena): CommandOption[] {
  if (readableGames(arena).length === 0) return [];
  const description = say("screenshotOption");
  return [{ name: "screenshot", description, kind: "file", maxBytes: LARGEST_SCREENSHOT }];
}

/** Without a match, a picture or a position could be of any game that the caller is playing. */
function helpedBy(arena: Arena, caller: Caller, game: string, match?: Match): Match[] {
  return arena
    .liveEverywhere()
    .filter((each) => each.game === game && each.id === (match ?? each).id)
    .filter((each) => hasStarted(each) && plays(caller)(each));
}

/** Until a challenge is taken up, nobody has a right to either seat's secrets. */
function ownSeat(match: Match, { member }: Caller): Seat | null {
  const seated = hasStarted(match) || match.status === "over";
  return seated ? (seatOf(match, member.id) ?? null) : null;
}

function viewOf({ text, alt, png }: Inspection, note?: Text, headline?: Text): View {
  const image = async (): Promise<SentFile> => ({ name: "analysis.png", bytes: png });
  return { text: lines(headline, text), note, figure: { alt, image } };
}

/** A player is shown their own side of a match, and anybody else what the public sees. */
export async function inspectionView(
  arena: Arena,
  caller: Caller,
  subject: Subject | Match,
): Promise<View> {
  const { game, source } = arena.games.get(subject.game);
  const { setup, moves } = subject;
  const match = "id" in subject ? subject : undefined;
  const position = match ? arena.games.positionOf(match) : replay(game, setup, moves);
  const viewer = match ? ownSeat(match, caller) : position.turn;
  const outcome = position.outcome();
  const sides = SEATS.map((seat) => game.sideName(position, seat));
  const input = { game: source, setup, moves, viewer };
  const inspection = await arena.pool.request("inspectPosition", input, caller.guildId);
  const note = await markHelped(arena, caller, helpedBy(arena, caller, game.id, match));
  return viewOf(inspection, note, outcome ? outcomeText(game, outcome, sides) : undefined);
}

export async function screenshotView(
  arena: Arena,
  caller: Context,
  upload: Upload,
  args: Args,
): Promise<View> {
  if ((args.text("position") ?? args.text("match")) !== undefined) {
    throw new Refusal(say("screenshotAlone"));
  }
  const readable = readableGames(arena);
  const names = { list: readable.map(({ game }) => game.name), type: "or" } as const;
  const wanted = readable.filter(({ game }) => game.id === (args.text("game") ?? game.id));
  if (wanted.length === 0) throw new Refusal(say("noScreenshots", { games: names }));
  const input = { games: wanted.map(({ source }) => source), file: await upload.bytes() };
  const inspection = await arena.pool.request("inspectScreenshot", input, caller.guildId);
  const shown = wanted.find(({ source }) => source === inspection?.game);
  if (!inspection || !shown) throw new Refusal(say("noFrame", { games: names }));
  caller.gate.admit(shown.game.id);
  const note = await markHelped(arena, caller, helpedBy(arena, caller, shown.game.id));
  return viewOf(inspection, note);
}

/** The best move would give away what its seat knows, so only that seat's player may ask for it. */
export function withSecretsKept(arena: Arena, caller: Caller, subject: Subject | Match): Subject {
  const { secrets } = arena.games.get(subject.game).game;
  if (!secrets || !("id" in subject) || subject.status === "over") return subject;
  const seat = ownSeat(subject, caller);
  if (seat === null) throw new Refusal(say("secretGame"));
  return { ...subject, seat };
}
