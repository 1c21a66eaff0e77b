import type { Arena } from "../../arena/arena.js";
import { durationText } from "../../arena/clock.js";
import { deadlineOf, membersToAct } from "../../arena/deadline.js";
import { type Match, seatOf } from "../../arena/match.js";
import { unready } from "../../arena/real-time.js";
import { clipped, joined, lines, type Text } from "../../core/text.js";
import { beatsIn } from "../../games/beats.js";
import type { CompleteGame, Look } from "../../games/game.js";
import { actorsOf, opponentOf, type Position, SEATS, type Seat } from "../../games/position.js";
import { publicLook } from "../../games/setup.js";
import { drawn, type Figure, type View } from "../view.js";
import { boardRows } from "./board-controls.js";
import { say } from "./messages.js";
import { paceText, resultText, seatName, seriesText, unratedText, verdictText } from "./wording.js";

/** `position` is asked for again at drawing time, since a match's position is shared. */
export function boardFigure(game: CompleteGame, position: () => Position, look: Look): Figure {
  return {
    alt: game.describe(position(), look),
    diagram: (language) => game.diagram(position(), { ...look, language }),
    image: drawn((language) => game.picture(position(), { ...look, language })),
  };
}

function lastMoveText(arena: Arena, game: CompleteGame, match: Match): Text | undefined {
  const [text, mover] = [match.moves.at(-1), match.movers.at(-1)];
  if (game.secrets || text === undefined || mover === undefined || mover === "referee")
    return undefined;
  const before = arena.games.positionOf({ ...match, moves: match.moves.slice(0, -1) });
  const [move, name] = [game.readMove(before, text), seatName(match, mover)];
  return (
    game.announceMove?.(before, move, name) ??
    say("played", {
      name,
      move: game.sayMove?.(before, move) ?? clipped(game.nameMove(before, move), 120),
    })
  );
}

/** Bots are left out, so that the board need not be edited for them within a beat. */
function beatText(match: Match, position: Position): Text | undefined {
  const awaited = match.realTime ? unready(match) : membersToAct(match, position);
  if (awaited.length === 0) return undefined;
  const names = { list: awaited.map((seat) => seatName(match, seat)) };
  return say(match.realTime ? "gettingReady" : "waitingFor", { names });
}

function turnText(game: CompleteGame, match: Match, position: Position): Text | undefined {
  if (game.beats) return beatText(match, position);
  const [actor, ...others] = actorsOf(position);
  if (others.length > 0) return say("bothToAct");
  if (actor === "referee") return say("thinking", { name: say("referee") });
  const name = seatName(match, actor);
  if (match.seats[actor]?.kind === "bot") return say("thinking", { name });
  return say("toMove", { name, side: game.sideName(position, actor) });
}

function botViews(match: Match): Text[] {
  if (match.seats.some((player) => player?.kind !== "bot")) return [];
  return SEATS.flatMap((seat) => {
    const verdict = match.verdicts[seat];
    if (!verdict) return [];
    return say("botView", { name: seatName(match, seat), verdict: verdictText(verdict) });
  });
}

function smallPrint(arena: Arena, match: Match, position: Position): Text {
  const { control, left } = match.clock;
  const { realTime } = match;
  const beating = realTime && match.status === "playing" && unready(match).length === 0;
  const deadline = beating ? undefined : deadlineOf(match, position);
  const time = deadline && { time: Date.now() + deadline.at - arena.now(match.guildId) };
  const timeLeft = (seat: Seat): Text =>
    say("timeLeft", { name: seatName(match, seat), time: durationText(left[seat]) });
  const running = match.status === "playing" && !realTime && control.increment !== undefined;
  const pace = paceText(control, realTime?.beatMs);
  return joined(
    [
      match.status !== "over" && !match.showdown && pace,
      ...(running ? SEATS.map(timeLeft) : []),
      time && say(match.status === "offered" ? "expires" : "runsOut", { time }),
      unratedText(match),
      say("matchId", { id: match.id }),
    ],
    " · ",
  );
}

function challengeText(
  game: CompleteGame,
  match: Match,
  position: Position,
): Pick<View, "text" | "pings"> {
  const hostSeat = seatOf(match, match.hostId) ?? 0;
  const invited = match.seats[opponentOf(hostSeat)];
  const blanks = { host: seatName(match, hostSeat), game: game.name };
  const sides = lines(
    say("hostPlays", { ...blanks, side: game.sideName(position, hostSeat) }),
    game.terms?.(position),
  );
  if (!invited) return { text: lines(say("openChallenge", blanks), sides) };
  const mention = { member: invited.id, name: invited.name };
  return {
    text: lines(say("challenge", { ...blanks, invited: mention }), sides),
    pings: [invited.id],
  };
}

/** Whether all that has happened is a bot's half of a beat, which its board does not show. */
export function passesUnseen(arena: Arena, match: Match, before: Match): boolean {
  const { moves, movers, seats, status } = match;
  const mover = movers[before.moves.length];
  if (!arena.games.get(match.game).game.beats || status !== before.status) return false;
  const byBot = (mover === 0 || mover === 1) && seats[mover]?.kind === "bot";
  return byBot && beatsIn(moves) === beatsIn(before.moves);
}

/** A match as everyone in its channel sees it. */
export function boardView(arena: Arena, match: Match, draft = ""): View {
  const { game } = arena.games.get(match.game);
  const lastMove = lastMoveText(arena, game, match);
  const current = (): Position => arena.games.positionOf(match);
  const position = current();
  const over = Boolean(match.result);
  const look = { ...publicLook(match.setup.options), bottom: match.bottom, draft, over };
  const frame = {
    note: smallPrint(arena, match, position),
    figure: boardFigure(game, current, look),
    rows: boardRows(game, match, position, draft),
  };
  if (match.status === "offered") return { ...frame, ...challengeText(game, match, position) };

  const [first, second] = SEATS.map((seat) =>
    say("seat", { name: seatName(match, seat), side: game.sideName(position, seat) }),
  );
  const text = lines(
    say("title", { game: game.name, first, second }),
    game.terms?.(position),
    match.showdown && seriesText(match, match.showdown),
    joined([lastMove, !match.result && game.remark?.(position)], " "),
    ...botViews(match),
    match.result ? resultText(game, match, match.result) : turnText(game, match, position),
  );
  return { ...frame, text };
}
