import * as encoding from "../../games/pieces/encoding.js";
import { exchangeAtLeast } from "../../games/pieces/exchange.js";
import type { Army, PiecePosition } from "../../games/pieces/position.js";
import { DRAW, lossIn, MAX_PLY, RULED_WIN, UNKNOWN } from "../search/score.js";
import { SearchGame } from "../search/search-game.js";
import type { Evaluator } from "./evaluator.js";
import { Traits } from "./traits.js";

const { EMPTY, MAX_MOVES, capturedOf, movedOf, promotionOf, toOf, typeOf } = encoding;

/** A lead fades as the no-progress draw nears, and would be gone after this many quiet plies. */
const FADE_PLIES = 220;
/** No more than this fades, or the table's older scores would outweigh progress toward a mate. */
const MAX_FADING = 500;
const MAX_OPINION = 9000;

/** What the search is told about one game, beyond its rules and its network. */
export interface Lore {
  readonly army: Army;
  /** The types that nearly always have a useful move, so that their side may try passing. */
  readonly mobileTypes: readonly number[];
  readonly stalemateLoses: boolean;
  /** What a ply of quiet play can gain, on the network's scale. */
  readonly margin: number;
  /** Corrects the lead of `side`, in endings that the network misjudges. */
  correctLead(position: PiecePosition, side: number, lead: number): number;
}

/** Chess or xiangqi, as the alpha-beta search sees it. */
export class PieceGame extends SearchGame {
  protected readonly position: PiecePosition;
  readonly #evaluator: Evaluator;
  readonly #lore: Lore;
  readonly #traits = new Traits();
  /** Whether the mover is in check, at each ply of the line being searched. */
  readonly #checks = new Uint8Array(MAX_PLY + 2);
  #ply = 0;

  constructor(position: PiecePosition, evaluator: Evaluator, lore: Lore) {
    super();
    this.position = position;
    this.#evaluator = evaluator;
    this.#lore = lore;
    this.#checks[0] = position.inCheck() ? 1 : 0;
    evaluator.reset(position);
    this.#traits.reset(position);
  }

  keyLow(): number {
    return this.position.keyLow;
  }

  keyHigh(): number {
    return this.position.keyHigh;
  }

  /** The first repetition is judged as the last would be, since whoever gains by it can go on. */
  judge(): number {
    const position = this.position;
    if (position.quietPlies === 0) return position.insufficientMaterial() ? DRAW : UNKNOWN;
    const cycle = position.repeatDistance();
    if (cycle > 0) {
      const { winner } = position.judgeCycle(cycle);
      if (winner === null) return DRAW;
      return winner === position.turn ? RULED_WIN : -RULED_WIN;
    }
    if (!position.noProgress()) return UNKNOWN;
    return position.generate(new Int32Array(MAX_MOVES), 0) > 0 ? DRAW : UNKNOWN;
  }

  evaluate(): number {
    const position = this.position;
    const score = this.#evaluator.score(position);
    const leader = score >= 0 ? position.turn : position.turn ^ 1;
    const lead = this.#lore.correctLead(position, leader, Math.min(Math.abs(score), MAX_OPINION));
    const faded = lead - (Math.min(lead, MAX_FADING) * position.quietPlies) / FADE_PLIES;
    return (score >= 0 ? faded : -faded) | 0;
  }

  generate(moves: Int32Array): number {
    return this.position.generate(moves, 0);
  }

  override generateNoisy(moves: Int32Array): number {
    return this.position.generateCaptures(moves, 0);
  }

  make(move: number): boolean {
    this.position.play(move);
    this.#evaluator.push(move);
    this.#traits.push(move);
    this.#checks[++this.#ply] = this.position.inCheck() ? 1 : 0;
    return true;
  }

  unmake(): void {
    this.#ply--;
    this.#evaluator.pop();
    this.#traits.pop();
    this.position.undo();
  }

  slot(move: number): number {
    return this.#evaluator.features.of(0, movedOf(move), toOf(move));
  }

  override traitKey(trait: number): number {
    return this.#traits.key(trait) ^ this.position.turn;
  }

  /** The most valuable victim, then the least valuable attacker. */
  override priority(move: number): number {
    const gain = typeOf(capturedOf(move)) + promotionOf(move);
    return gain === 0 ? 0 : 8 * gain - typeOf(movedOf(move));
  }

  override stuck(): number {
    return this.#lore.stalemateLoses || this.threatened() ? lossIn(0) : DRAW;
  }

  override threatened(): boolean {
    return this.#checks[this.#ply] === 1;
  }

  override isNoisy(move: number): boolean {
    return capturedOf(move) !== EMPTY || promotionOf(move) !== 0;
  }

  override gainsAtLeast(move: number, gain: number): boolean {
    return exchangeAtLeast(this.position, move, gain);
  }

  override pass(): boolean {
    const position = this.position;
    const types = this.#lore.mobileTypes;
    if (!types.some((type) => position.piecesOf(type, position.turn) !== 0)) return false;
    position.pass();
    this.#checks[++this.#ply] = 0;
    return true;
  }

  override unpass(): void {
    this.#ply--;
    this.position.undoPass();
  }
}
