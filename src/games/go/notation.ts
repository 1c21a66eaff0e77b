import { Refusal } from "../../core/refusal.js";
import { clipped } from "../../core/text.js";
import type { Actor, Seat } from "../position.js";
import { EMPTY } from "../stones/grid.js";
import { say as sayStones } from "../stones/messages.js";
import { type CountMove, MOST_TOGGLES } from "./count.js";
import { say } from "./messages.js";
import type { GoMove, GoPosition } from "./position.js";
import { type Group, groupAt } from "./score.js";
import { PASS, pointOf, type Vertex, vertexOf } from "./vertex.js";

const SEAT_LETTERS = "bw";
const COUNT_WORD = /^(?:([bw]):)?(?:(accept|agree|done)|(resume|play[\s_-]*on)|toggle[\s:]*(.+))$/;
const PROPOSAL = /^dead:(.+)$/;

export function nameVertex({ grid }: GoPosition, vertex: Vertex): string {
  return vertex === PASS ? "pass" : grid.name(pointOf(grid, vertex));
}

/** GTP's `D4` and `pass`; in the count `dead:A1+C7`, `b:toggle:C7`, `w:accept` and `w:resume`. */
export function writeMove(position: GoPosition, move: GoMove): string {
  if (typeof move === "number") return nameVertex(position, move);
  if (move.kind === "propose") {
    return `dead:${move.dead.map((group) => nameVertex(position, group)).join("+") || "none"}`;
  }
  const word = `${SEAT_LETTERS[move.seat]}:${move.kind}`;
  return move.kind === "toggle" ? `${word}:${nameVertex(position, move.group)}` : word;
}

export function isCounting(written: string): boolean {
  return written.includes(":");
}

/** People are told who moved, so the seat's letter is left out. */
export function nameMove(position: GoPosition, move: GoMove): string {
  if (typeof move === "number" || move.kind === "propose") return writeMove(position, move);
  if (move.kind === "toggle") return `toggle ${nameVertex(position, move.group)}`;
  return move.kind === "accept" ? "accept" : "play on";
}

function readGroup(position: GoPosition, text: string): Group {
  const { grid, board } = position;
  const vertex = vertexOf(grid, grid.read(text));
  if (board.colourAt(vertex) !== EMPTY) return groupAt(board, vertex);
  throw new Refusal(say("noStone", { point: nameVertex(position, vertex) }));
}

/** The vertex, if the side to move may play there. */
export function checkedStone(position: GoPosition, vertex: Vertex): Vertex {
  const problem = vertex === PASS ? undefined : position.illegality(vertex);
  if (!problem) return vertex;
  const blanks = { point: nameVertex(position, vertex) };
  throw new Refusal(problem === "occupied" ? sayStones(problem, blanks) : say(problem, blanks));
}

function readPlay(position: GoPosition, text: string, word: string): Vertex {
  if (word === "pass") return PASS;
  if (COUNT_WORD.test(word) || PROPOSAL.test(word)) {
    throw new Refusal(say("notCounting", { move: { code: clipped(text) } }));
  }
  return checkedStone(position, vertexOf(position.grid, position.grid.read(text)));
}

function readProposal(position: GoPosition, list: string): CountMove {
  const groups = list === "none" ? [] : list.split("+").map((name) => readGroup(position, name));
  return { kind: "propose", dead: [...new Set(groups)] };
}

/** In the count, a bare point toggles the group that stands on it. */
function readCountMove(position: GoPosition, word: string, actor?: Actor): CountMove {
  const [, letter, accept, resume, point = word] = COUNT_WORD.exec(word) ?? [];
  const named = letter ? (SEAT_LETTERS.indexOf(letter) as Seat) : undefined;
  const seat = actor ?? named ?? position.turn;
  if (seat === "referee" || (named ?? seat) !== seat || PROPOSAL.test(word)) {
    throw new Refusal(say("notYourWord", { move: { code: clipped(word) } }));
  }
  if (!position.waitingFor().includes(seat)) throw new Refusal(say("alreadyAccepted"));
  if (accept || resume) return { kind: accept ? "accept" : "resume", seat };
  if (!/\d/.test(point)) throw new Refusal(say("notInCount"));
  const group = readGroup(position, point);
  if (position.state.count?.toggles[seat] === MOST_TOGGLES) {
    throw new Refusal(say("tooManyToggles", { count: MOST_TOGGLES }));
  }
  return { kind: "toggle", seat, group };
}

export function readMove(position: GoPosition, text: string, actor?: Actor): GoMove {
  const word = text.normalize("NFKC").trim().toLowerCase();
  if (position.state.count) return readCountMove(position, word, actor);
  if (!position.negotiating()) return readPlay(position, text, word);
  const proposal = PROPOSAL.exec(word);
  if (proposal && (actor ?? "referee") === "referee") return readProposal(position, proposal[1]);
  // Records and GTP controllers know no count, and simply go on after two passes.
  if (actor === undefined) return readPlay(position, text, word);
  throw new Refusal(say("awaitingReferee"));
}
