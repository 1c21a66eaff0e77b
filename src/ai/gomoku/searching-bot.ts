import type { Board } from "../../games/gomoku/board.js";
import type { GomokuMove, GomokuPosition } from "../../games/gomoku/position.js";
import type { Bot, Choice, Thinking } from "../bot.js";
import { SURE } from "../search/score.js";
import { type Found, type Request, Searcher } from "../search/searcher.js";
import { shippedKnowledge } from "./knowledge.js";
import { GomokuSearch, SHAPE } from "./search.js";
import { swap2Move } from "./swap2.js";
import { ThreesSearch } from "./threes.js";

export interface Skill {
  readonly maxDepth: number;
  readonly maxNodes: number;
  /** How far a move may be misjudged, in points of score. */
  readonly blur: number;
  /** How many fours are tried in each look for a win by fours. */
  readonly foursTried: number;
  readonly tableBits: number;
}

/** The first stones vary a little at every level, so that a won game cannot be replayed by heart. */
const OPENING = { stones: 4, blur: 16 };
const PROOF_DEPTH = 30;

export class SearchingBot implements Bot<GomokuMove, GomokuPosition> {
  readonly #knowledge = shippedKnowledge();
  readonly #searcher: Searcher;

  constructor(private readonly skill: Skill) {
    const { tableBits, maxNodes } = skill;
    this.#searcher = new Searcher({ ...SHAPE, tableBits, forgetful: Number.isFinite(maxNodes) });
  }

  choose(position: GomokuPosition, thinking: Thinking<GomokuMove>): Choice<GomokuMove> {
    const { board } = position;
    if (!position.negotiating()) {
      return board.count === 0 ? { move: board.grid.centre } : this.#think(board, thinking);
    }
    return swap2Move(position, thinking, (movetime, maxNodes) =>
      this.#think(board, { ...thinking, movetime, maxNodes, analysing: true, report: undefined }),
    );
  }

  /**
   * The main search leaves out unlikely defences, so it may be sure of a win that it cannot prove.
   * Then a third of what is left goes to a search by threes, and the rest to a second look.
   */
  #think(board: Board, thinking: Thinking<GomokuMove>): Found {
    const { skill } = this;
    const searcher = this.#searcher;
    const deadline = thinking.now() + thinking.movetime;
    const varies = board.count < OPENING.stones && !thinking.analysing;
    const blur = Math.max(skill.blur, varies ? OPENING.blur : 0);
    const maxNodes = Math.min(skill.maxNodes, thinking.maxNodes ?? skill.maxNodes);
    const maxDepth = Math.min(skill.maxDepth, thinking.maxDepth ?? skill.maxDepth);
    let nodes = 0;
    const search = (kind: typeof GomokuSearch, share: number, more: Partial<Request>): Found => {
      const game = new kind(board, this.#knowledge, skill.foursTried);
      const movetime = share * (deadline - thinking.now());
      const limits = {
        ...thinking,
        maxDepth,
        movetime,
        maxNodes: share * (maxNodes - nodes),
        ...more,
      };
      const found = searcher.search(game, limits, {
        bias: () => blur * (thinking.random.float() - 0.5),
      });
      nodes += found.nodes ?? 0;
      return { ...found, nodes };
    };

    // A level that counts nodes must not grow stronger, or differ, by what it remembers.
    if (Number.isFinite(skill.maxNodes)) searcher.clear();
    let isSure = false;
    const first = search(GomokuSearch, 1, {
      stopped: () => isSure || (thinking.stopped?.() ?? false),
      report(choice) {
        isSure = choice.score === SURE;
        thinking.report?.(choice);
      },
    });
    if (first.score !== SURE) return first;
    const proofDepth = Math.min(2 * maxDepth, PROOF_DEPTH);
    const proof = search(ThreesSearch, 1 / 3, { maxDepth: proofDepth, report: undefined });
    if (proof.outcome === "win") return proof;
    const second = search(GomokuSearch, 1, { report: undefined });
    return (second.depth ?? 0) >= (first.depth ?? 0) ? second : { ...first, nodes };
  }
}
