import type { GoMove, GoPosition } from "../../games/go/position.js";
import { PASS, type Vertex } from "../../games/go/vertex.js";
import type { Bot } from "../bot.js";
import { answerCount } from "./ending.js";
import { KeptTree } from "./kept-tree.js";
import { valueOfLead } from "./simulator.js";
import { type Search, Turn } from "./turn.js";

export interface Strength {
  readonly simulations: number;
  /** How often it plays any sensible move instead of its best. */
  readonly carelessness?: number;
  readonly keepsTree?: boolean;
}

const RESIGNATION = { mean: 0.08, best: 0.15, simulations: 300, shareOfBoard: 0.35 };
/** Behind in a finished game, it plays on only for a chance as good as this. */
const WORTH_TRYING = 0.35;
/** With fewer visits, the best move's value says more about its priors than about the game. */
const PRIORS_OUTWEIGHED = 1000;

function isHopeless({ played, board }: GoPosition, { choice, mean }: Search): boolean {
  const { nodes = 0, winRate = 1 } = choice;
  return (
    mean < RESIGNATION.mean &&
    winRate < RESIGNATION.best &&
    nodes >= RESIGNATION.simulations &&
    played.length > RESIGNATION.shareOfBoard * board.vertices.length
  );
}

/** Below its root the tree ignores superko, and plays on where the rules would count. */
function legalPart(position: GoPosition, line: readonly Vertex[]): Vertex[] {
  const part: Vertex[] = [];
  for (const move of line) {
    if (part.length > 0 && position.negotiating()) break;
    if (move !== PASS && position.illegality(move)) break;
    position.play(move);
    part.push(move);
  }
  for (const _ of part) position.undo();
  return part;
}

export function goBot(strength: Strength): Bot<GoMove, GoPosition> {
  const tree = new KeptTree();
  return {
    choose(position, thinking) {
      // A board's inner order depends on what was played and taken back, and a seed's game must not.
      position.board.setUp((vertex) => position.board.colourAt(vertex));
      const { count, passes } = position.state;
      if (count) return { move: answerCount(position, count, thinking.seat) };
      const turn = new Turn(position, thinking, strength.simulations);
      const { isOver, lead, chores } = turn.ending;
      if (isOver && lead > 0 && turn.canAffordToPass()) {
        return { move: PASS, winRate: valueOfLead(lead, position.board.size) };
      }
      const isCareless = !isOver && thinking.random.float() < (strength.carelessness ?? 0);
      const isRoutine = passes === 0 && chores.length === 0;
      const result = turn.search(isRoutine ? tree.take(position) : undefined);
      const { root, choice, mean } = result;
      if (strength.keepsTree) tree.keep(position, root);
      if (isOver && lead <= 0 && mean < (lead < 0 ? WORTH_TRYING : 1 - WORTH_TRYING)) {
        return { move: PASS, winRate: mean };
      }
      if (!thinking.analysing && isHopeless(position, result)) return { move: null, winRate: mean };
      const slip = isCareless ? turn.playout.policy.anyMove() : PASS;
      if (slip !== PASS && !position.illegality(slip)) return { move: slip, winRate: mean };
      const winRate = root.visits < PRIORS_OUTWEIGHED ? mean : choice.winRate;
      return { ...choice, winRate, line: legalPart(position, choice.line ?? []) };
    },
  };
}
