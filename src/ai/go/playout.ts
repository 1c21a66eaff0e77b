import type { Random } from "../../core/random.js";
import { Board, type Colour, enemyOf } from "../../games/go/board.js";
import { PASS, type Vertex } from "../../games/go/vertex.js";
import { BLACK, EMPTY, WHITE } from "../../games/stones/grid.js";
import { Ladders } from "./ladders.js";
import { Policy } from "./policy.js";
import { Replies } from "./replies.js";
import { encloser, isEye } from "./surroundings.js";
import { isSafe } from "./tactics.js";

/** Playouts know simple ko only, so a triple ko is cut short. */
const MOVES_PER_POINT = 3;
const REMEMBERED = 2;

/** A game played on from a position, again and again. */
export class Playout {
  readonly board: Board;
  readonly ladders: Ladders;
  readonly policy: Policy;
  /** The moves since the start. */
  length = 0;
  readonly longest: number;
  private readonly moves: Int16Array;
  private readonly replies = new Replies();

  /** `before` is the moves that led to `start`. */
  constructor(
    private readonly start: Board,
    before: readonly Vertex[],
    random: Random,
  ) {
    this.board = new Board(start.size).copy(start);
    this.ladders = new Ladders(start.size);
    this.policy = new Policy(this.board, this.ladders, random);
    this.longest = MOVES_PER_POINT * start.vertices.length;
    this.moves = new Int16Array(REMEMBERED + this.longest);
    this.moves.set([before.at(-2) ?? PASS, before.at(-1) ?? PASS]);
  }

  /** Plies −1 and −2 are the moves before the start. */
  moveAt(ply: number): Vertex {
    return this.moves[REMEMBERED + ply];
  }

  rewind(): void {
    this.board.copy(this.start);
    this.length = 0;
  }

  play(move: Vertex): void {
    this.board.play(move);
    this.moves[REMEMBERED + this.length++] = move;
  }

  /** Plays until neither side has a sensible move, and returns Black's lead in area. */
  finish(): number {
    const { board } = this;
    for (let passes = 0; passes < 2 && this.length < this.longest;) {
      const move = this.nextMove();
      // A side that had to pass for a ko must get its chance to retake.
      passes = move === PASS && board.ko === PASS ? passes + 1 : 0;
      this.play(move);
    }
    let lead = 0;
    for (const vertex of board.vertices) {
      const owner = this.ownerOf(vertex);
      if (owner !== EMPTY) lead += owner === BLACK ? 1 : -1;
    }
    return lead;
  }

  /** Whose a vertex is once the playout has finished. */
  ownerOf(vertex: Vertex): Colour {
    return this.board.colourAt(vertex) || encloser(this.board.surroundings(vertex));
  }

  /** Lets later playouts profit from this one. */
  learn(blackWon: boolean): void {
    const winner = blackWon ? BLACK : WHITE;
    let colour = this.start.toMove;
    for (let ply = 0; ply < this.length; ply++, colour = enemyOf(colour)) {
      const own = this.moveAt(ply - 2);
      this.replies.learn(own, this.moveAt(ply - 1), colour, this.moveAt(ply), colour === winner);
    }
  }

  private nextMove(): Vertex {
    const { board, policy } = this;
    const last = this.moveAt(this.length - 1);
    const own = this.moveAt(this.length - 2);
    const reply = this.replies.after(own, last, board.toMove);
    if (reply !== PASS && this.isPlayable(reply)) return reply;
    return policy.nextMove(last, own);
  }

  private isPlayable(vertex: Vertex): boolean {
    const { board } = this;
    if (board.colourAt(vertex) !== EMPTY) return false;
    return isSafe(board, vertex) && !isEye(board.surroundings(vertex), board.toMove);
  }
}
