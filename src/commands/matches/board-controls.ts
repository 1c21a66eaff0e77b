import type { Match } from "../../arena/match.js";
import { nextInSeries } from "../../arena/showdown.js";
import { CONTROL_LIMITS, type ControlRow, type Tap } from "../../games/controls.js";
import type { CompleteGame } from "../../games/game.js";
import { actorsOf, type Position } from "../../games/position.js";
import { type Button, pressId, type Row } from "../view.js";
import { say } from "./messages.js";

function tapCode(tap: Tap): string {
  return "move" in tap ? `m${tap.move}` : `d${tap.draft}`;
}

export function readTap(code: string): Tap {
  return code.startsWith("m") ? { move: code.slice(1) } : { draft: code.slice(1) };
}

/**
 * A game's controls, which press the handler and arguments in `press`. Each control's id holds its
 * place, since two may do the same thing and ids must differ.
 */
export function controlRows(
  rows: readonly ControlRow[],
  press: Parameters<typeof pressId>,
  waiting = false,
): Row[] {
  return rows.map((row, index) => {
    if ("items" in row) {
      const items = row.items.map(({ label, tap }) => ({ label, value: tapCode(tap) }));
      return { id: pressId(...press, index), placeholder: row.placeholder, items };
    }
    return row.map(({ tap, disabled, ...look }, column) => ({
      ...look,
      id: pressId(...press, `${index}${column}`, tapCode(tap)),
      disabled: disabled || waiting,
    }));
  });
}

type Verb =
  | "accept"
  | "decline"
  | "withdraw"
  | "resign"
  | "draw"
  | "undo"
  | "hint"
  | "flip"
  | "hand"
  | "stop"
  | "rematch"
  | "replay";

function button({ id, revision }: Match, verb: Verb, tone?: Button["tone"]): Button {
  return { id: pressId(verb, id, revision), label: say(verb), tone };
}

export function handButton(match: Match): Button {
  return button(match, "hand", "primary");
}

export function afterwardsRows(match: Match): Row[] {
  if (nextInSeries(match)) return [[button(match, "stop", "danger")]];
  if (match.result?.void && match.moves.length === 0) return [];
  const again = match.showdown || match.tournamentId ? [] : [button(match, "rematch", "primary")];
  const buttons = [...again, ...(match.moves.length > 0 ? [button(match, "replay")] : [])];
  return buttons.length > 0 ? [buttons] : [];
}

export function boardRows(
  game: CompleteGame,
  match: Match,
  position: Position,
  draft: string,
): Row[] {
  if (match.status === "over") return afterwardsRows(match);
  if (match.status === "offered") {
    const refuse = button(match, match.seats.includes(null) ? "withdraw" : "decline");
    const hand = game.secrets ? [button(match, "hand")] : [];
    return [[button(match, "accept", "success"), refuse, ...hand]];
  }
  if (match.showdown) return [[button(match, "stop", "danger")]];
  if (match.seats.every((player) => player?.kind === "bot")) return [];
  if (game.secrets) {
    return [[handButton(match), button(match, "draw"), button(match, "resign", "danger")]];
  }

  // While a bot thinks, its controls are shown greyed, so that the message keeps its shape.
  const waiting = !actorsOf(position).some(
    (a) => a !== "referee" && match.seats[a]?.kind === "member",
  );
  const press: Parameters<typeof pressId> = ["tap", match.id, match.revision];
  const rows = controlRows(game.controls(position, draft), press, waiting);
  const manage = [
    button(match, "resign", "danger"),
    button(match, "draw"),
    ...(match.tournamentId ? [] : [button(match, "undo"), button(match, "hint")]),
    ...(game.flips ? [button(match, "flip")] : []),
  ];
  return [...rows, manage].slice(0, CONTROL_LIMITS.rows);
}
