import { type Actor, type Outcome, opponentOf, type Position, type Seat } from "../position.js";
import { BLACK, EMPTY, GO_COLUMNS, Grid, type Stone, WHITE } from "../stones/grid.js";
import { Board, type Colour, enemyOf } from "./board.js";
import { accepted, type Count, type CountMove, MOST_TOGGLES, openCount, toggled } from "./count.js";
import { stoneKey } from "./repetition.js";
import { handicapStones, type Rules, whiteBonus } from "./rules.js";
import { countArea, type Group, groupsOf } from "./score.js";
import { PASS, STEPS, type Vertex } from "./vertex.js";

/** A stone, a pass, or a word in the count. */
export type GoMove = Vertex | CountMove;

export type Illegality = "occupied" | "suicide" | "ko" | "superko";

/** After this many returns to play, the referee's next count is final. */
export const MOST_RESUMPTIONS = 2;
/** So that nobody can play on for ever, the referee counts after this many moves for each point. */
const MOVES_PER_POINT = 4;

/** All that a move changes besides the board. */
interface State {
  readonly key: number;
  readonly ko: Vertex;
  readonly passes: number;
  /** The stones that each seat has captured. */
  readonly prisoners: readonly [number, number];
  readonly resumptions: number;
  readonly count?: Count;
}

interface Step {
  readonly move: GoMove;
  readonly captured: readonly Vertex[];
  readonly before: State;
}

export function stoneOf(seat: Seat): Stone {
  return seat === 0 ? BLACK : WHITE;
}

export function seatOf(colour: Colour): Seat {
  return colour === BLACK ? 0 : 1;
}

/** Go under Chinese rules: area scoring, positional superko and no suicide. */
export class GoPosition implements Position<GoMove> {
  readonly grid: Grid;
  readonly board: Board;
  /** The stones and passes so far. */
  readonly played: Vertex[] = [];
  #state: State;
  readonly #steps: Step[] = [];
  readonly #seen = new Set<number>();

  constructor(readonly rules: Rules) {
    this.grid = new Grid(rules.size, GO_COLUMNS);
    this.board = new Board(rules.size);
    const stones = handicapStones(rules);
    this.board.setUp((vertex) => (stones.includes(vertex) ? BLACK : EMPTY));
    this.board.toMove = stones.length > 0 ? WHITE : BLACK;
    const key = stones.reduce((sum, stone) => sum + stoneKey(stone, BLACK), 0);
    this.#state = { key, ko: PASS, passes: 0, prisoners: [0, 0], resumptions: 0 };
    this.#seen.add(key);
  }

  get state(): State {
    return this.#state;
  }

  /** Every move so far, those of the count too. */
  get history(): GoMove[] {
    return this.#steps.map((step) => step.move);
  }

  get turn(): Seat {
    return this.#state.count?.undecided[0] ?? seatOf(this.board.toMove);
  }

  /** True once the game is too long to go on. */
  get exhausted(): boolean {
    return this.played.length >= MOVES_PER_POINT * this.board.vertices.length;
  }

  negotiating(): boolean {
    return this.#state.passes >= 2 || this.exhausted;
  }

  waitingFor(): readonly Actor[] {
    if (!this.negotiating()) return [this.turn];
    return this.#state.count?.undecided ?? ["referee"];
  }

  /** Why the side to move may not put a stone here, if it may not. */
  illegality(vertex: Vertex): Illegality | undefined {
    const { board } = this;
    if (board.colourAt(vertex) !== EMPTY) return "occupied";
    if (board.isSuicide(vertex, board.toMove)) return "suicide";
    if (!this.#seen.has(this.#keyAfter(vertex, this.#capturedBy(vertex)))) return undefined;
    return vertex === board.ko ? "ko" : "superko";
  }

  legalMoves(actor: Actor = this.waitingFor()[0]): GoMove[] {
    if (!this.waitingFor().includes(actor)) return [];
    // The referee may propose any set of groups, and this is a sample.
    if (actor === "referee") return [{ kind: "propose", dead: [] }];
    const { count } = this.#state;
    if (!count) return [...this.board.vertices.filter((vertex) => !this.illegality(vertex)), PASS];
    const groups = count.toggles[actor] < MOST_TOGGLES ? groupsOf(this.board) : [];
    return [
      { kind: "accept", seat: actor },
      { kind: "resume", seat: actor },
      ...groups.map((group): GoMove => ({ kind: "toggle", seat: actor, group })),
    ];
  }

  play(move: GoMove): void {
    const before = this.#state;
    const captured = typeof move === "number" && move !== PASS ? this.#capturedBy(move) : [];
    this.#steps.push({ move, captured, before });
    this.#state = typeof move === "number" ? this.#put(move, captured) : this.#afterWord(move);
  }

  undo(): void {
    const step = this.#steps.pop();
    if (!step) return;
    const { move, before } = step;
    if (typeof move === "number") {
      this.played.pop();
      if (move !== PASS) this.#takeBack(move, step.captured);
      this.board.toMove = enemyOf(this.board.toMove);
      this.board.ko = before.ko;
      const earlier = this.#steps.findLast((each) => typeof each.move === "number");
      this.board.lastCaptures = earlier?.captured.length ?? 0;
    }
    this.#state = before;
  }

  outcome(): Outcome | null {
    const { count } = this.#state;
    return count?.undecided.length === 0 ? this.#resultWith(count.dead) : null;
  }

  /** Silence in the count changes nothing: the referee's proposal stands. */
  outOfTime(seat: Seat): Outcome {
    const { count } = this.#state;
    if (count) return this.#resultWith(count.proposed);
    return { winner: opponentOf(seat), reason: "timeout" };
  }

  /** Black's lead if these groups are dead. */
  leadWith(dead: readonly Group[]): number {
    const { black, white } = countArea(this.board, dead);
    return black - white - whiteBonus(this.rules);
  }

  #resultWith(dead: readonly Group[]): Outcome {
    const lead = this.leadWith(dead);
    if (lead === 0) return { winner: null, reason: "score" };
    return { winner: lead > 0 ? 0 : 1, reason: "score", margin: Math.abs(lead) };
  }

  #capturedBy(vertex: Vertex): Vertex[] {
    const { board } = this;
    const captured: Vertex[] = [];
    for (let side = 0; side < 4; side++) {
      const neighbour = vertex + STEPS[side];
      if (board.colourAt(neighbour) !== enemyOf(board.toMove)) continue;
      const chain = board.chainAt(neighbour);
      if (board.liberties(chain) > 1 || captured.includes(chain)) continue;
      captured.push(...board.stonesOf(chain));
    }
    return captured;
  }

  #keyAfter(vertex: Vertex, captured: readonly Vertex[]): number {
    const { toMove } = this.board;
    const added = this.#state.key + stoneKey(vertex, toMove);
    return captured.reduce((key, stone) => key - stoneKey(stone, enemyOf(toMove)), added);
  }

  #put(vertex: Vertex, captured: readonly Vertex[]): State {
    const { board } = this;
    const {
      passes,
      prisoners: [black, white],
      resumptions,
    } = this.#state;
    const key = vertex === PASS ? this.#state.key : this.#keyAfter(vertex, captured);
    const taken = captured.length;
    const prisoners: State["prisoners"] =
      board.toMove === BLACK ? [black + taken, white] : [black, white + taken];
    board.play(vertex);
    this.played.push(vertex);
    this.#seen.add(key);
    return { key, ko: board.ko, passes: vertex === PASS ? passes + 1 : 0, prisoners, resumptions };
  }

  /** The board keeps no history, so that playouts pay for none. It is set up again instead. */
  #takeBack(stone: Vertex, captured: readonly Vertex[]): void {
    const { board } = this;
    this.#seen.delete(this.#state.key);
    board.setUp((vertex) => {
      if (vertex === stone) return EMPTY;
      return captured.includes(vertex) ? board.toMove : board.colourAt(vertex);
    });
  }

  #afterWord(move: CountMove): State {
    const state = this.#state;
    const { count, resumptions } = state;
    if (move.kind === "propose") {
      const isFinal =
        this.rules.counting === "referee" || resumptions >= MOST_RESUMPTIONS || this.exhausted;
      return { ...state, count: openCount(move.dead, isFinal) };
    }
    if (move.kind === "toggle") {
      return { ...state, count: count && toggled(count, move.seat, move.group) };
    }
    if (move.kind === "accept") return { ...state, count: count && accepted(count, move.seat) };
    return { ...state, count: undefined, passes: 0, resumptions: resumptions + 1 };
  }
}
