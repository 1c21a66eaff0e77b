import type { Arena } from "../../arena/arena.js";
import { mayEquip } from "../../arena/beats.js";
import type { Match } from "../../arena/match.js";
import { unready } from "../../arena/real-time.js";
import { joined, lines, type Text } from "../../core/text.js";
import type { CompleteGame } from "../../games/game.js";
import { actorsOf, opponentOf, type Position, type Seat } from "../../games/position.js";
import type { Kit, Secrets } from "../../games/secrets.js";
import { publicLook } from "../../games/setup.js";
import { type Button, drawn, type Figure, pressId, type Row, type View } from "../view.js";
import { afterwardsRows, controlRows } from "./board-controls.js";
import { boardFigure } from "./board-view.js";
import { say } from "./messages.js";
import { resultText, seatName } from "./wording.js";

/** One player's private message, as it is to be shown. */
export interface Hand {
  readonly match: Match;
  readonly seat: Seat;
  /** Present while they are choosing their kit. */
  readonly draft?: string;
  /** Why their last tap did nothing. */
  readonly notice?: Text;
}

/** What the pages of a hand are made from. */
interface Sitting extends Hand {
  readonly game: CompleteGame;
  readonly secrets: Secrets;
  /** With the move that the seat intends already made. It is shared, so it is asked for at each use. */
  position(): Position;
}

type Verb = "ready" | "kit" | "back" | "advise";

function button({ id }: Match, verb: Verb, label: Text, tone?: Button["tone"]): Button {
  return { id: pressId(verb, id), label, tone };
}

function withButtons(rows: readonly Row[], buttons: readonly Button[]): Row[] {
  const last = rows.at(-1);
  if (!last || "items" in last) return [...rows, buttons];
  return [...rows.slice(0, -1), [...last, ...buttons]];
}

function kitButtons({ match, seat, secrets: { kit } }: Sitting): Button[] {
  return kit && mayEquip(match, seat) ? [button(match, "kit", kit.label)] : [];
}

function ownFigure({ game, secrets, match, seat, position }: Sitting): Figure {
  const look = { ...publicLook(match.setup.options), viewer: seat, bottom: seat };
  return { ...boardFigure(game, position, look), diagram: () => secrets.diagram(position(), seat) };
}

function kitPage({ match, seat, draft = "", position }: Sitting, kit: Kit): View {
  const rows = controlRows(kit.controls(position(), seat, draft), ["equip", match.id]);
  const text = kit.describe(position(), seat, draft);
  return {
    text,
    figure: { alt: text, diagram: () => "", image: drawn(() => kit.picture()) },
    rows: withButtons(rows, [button(match, "back", say("done"), "success")]),
  };
}

function lobbyPage(sitting: Sitting): View {
  const { match, seat, secrets, position } = sitting;
  const asked = match.status === "playing" && unready(match).includes(seat);
  const ready = asked ? [button(match, "ready", say("ready"), "success")] : [];
  return {
    text: lines(
      secrets.kit?.describe(position(), seat, ""),
      secrets.guide,
      asked ? say("pressReady") : say("waitingFor", { names: seatName(match, opponentOf(seat)) }),
    ),
    figure: ownFigure(sitting),
    rows: [[...ready, ...kitButtons(sitting)]].filter((row) => row.length > 0),
  };
}

function playingPage(sitting: Sitting): View {
  const { match, seat, secrets, position, notice } = sitting;
  const timed = match.realTime !== undefined;
  const chosen = !timed && !actorsOf(position()).includes(seat);
  const rows = controlRows(secrets.controls(position(), seat, timed), ["order", match.id], chosen);
  const hint = timed || chosen || match.tournamentId ? [] : [button(match, "advise", say("hint"))];
  // Only a tap revives a hand that can no longer be edited, so one button is always live.
  const refresh = chosen ? [button(match, "back", say("refresh"))] : [];
  const names = seatName(match, opponentOf(seat));
  const status = [secrets.remark(position(), seat), chosen && say("waitingFor", { names })];
  return {
    // One line either way, so that the buttons stay under the thumb.
    text: notice ?? joined(status, " · "),
    note: !timed && !match.movers.includes(seat) ? secrets.guide : undefined,
    figure: ownFigure(sitting),
    rows: withButtons(rows, [...hint, ...refresh, ...kitButtons(sitting)]),
  };
}

/** A match as one of its players alone sees it. */
export function handView(arena: Arena, hand: Hand): View {
  const { match, seat, draft, notice } = hand;
  const { game } = arena.games.get(match.game);
  const { secrets } = game;
  if (!secrets) throw new Error(`${game.id} has no secrets, and so no hand.`);
  const intent = match.result ? undefined : match.realTime?.intents[seat];
  const moves = intent ? [...match.moves, intent] : match.moves;
  const position = (): Position => arena.games.positionOf({ ...match, moves });
  const sitting = { ...hand, game, secrets, position };
  if (match.result) {
    const figure = match.result.void ? undefined : ownFigure(sitting);
    return { text: resultText(game, match, match.result), figure, rows: afterwardsRows(match) };
  }
  if (secrets.kit && draft !== undefined && mayEquip(match, seat)) {
    return { ...kitPage(sitting, secrets.kit), note: notice };
  }
  const begun = match.status === "playing" && unready(match).length === 0;
  return begun ? playingPage(sitting) : { ...lobbyPage(sitting), note: notice };
}
