import type { Random } from "../../core/random.js";
import type { Choice, Thinking } from "../bot.js";
import { type Candidates, type Selection, TreeNode } from "./tree.js";

/** A game as the tree search sees it. Values are seat 0's, from 0 (lost) to 1 (won). */
export interface Simulator<Move> {
  /** At least one move. Asked only while the game goes on. */
  candidates(): Candidates<Move>;
  play(move: Move): void;
  /** The value of a finished game; null while it goes on. */
  result(): number | null;
  /** The value of an unfinished game, by a playout or otherwise. It may leave moves played. */
  estimate(): number;
  /** Returns to the root, at the end of a simulation that had this value. */
  rewind(value: number): void;
  /** For RAVE: above 0 if whoever acted `ply` moves below the root made `move` then or later. */
  playedLater?(move: Move, ply: number): number;
}

export interface TreeSettings extends Selection {
  /** The most simulations for one move. `Thinking.maxNodes` may lower it. */
  readonly simulations: number;
  /** The visits that a move needs before its position gets a node. 0 by default. */
  readonly expandAfter?: number;
}

/** One search adds at most this many moves to a tree, which is about 100 MB. */
const MOST_EDGES = 2_000_000;
/** The share of the time that is used, and milliseconds kept back for a garbage collection. */
const TIME_SHARE = 0.97;
const TIME_RESERVE = 4;
const SIMULATIONS_PER_REVIEW = 64;
const REPORT_INTERVAL = 500;
const LINE_VISITS = 8;

class TreeSearch<Move> {
  readonly #nodes: TreeNode<Move>[] = [];
  readonly #choices: number[] = [];
  #edges = 0;

  constructor(
    private readonly simulator: Simulator<Move>,
    private readonly settings: TreeSettings,
    private readonly random: Random,
  ) {}

  simulate(root: TreeNode<Move>): void {
    const { simulator } = this;
    let depth = 0;
    let result: number | null = null;
    for (let node: TreeNode<Move> | undefined = root; node; depth++) {
      const index: number =
        node.actor === "referee"
          ? this.random.below(node.moves.length)
          : node.select(this.settings);
      this.#nodes[depth] = node;
      this.#choices[depth] = index;
      simulator.play(node.moves[index]);
      result = simulator.result();
      node = result === null ? (node.children[index] ?? this.#expand(node, index)) : undefined;
    }
    const value = result ?? simulator.estimate();
    for (let ply = 0; ply < depth; ply++) this.#backUp(ply, value);
    simulator.rewind(value);
  }

  #expand(parent: TreeNode<Move>, index: number): TreeNode<Move> | undefined {
    const ripe = parent.visitsOf(index) > (this.settings.expandAfter ?? 0);
    if (!ripe || this.#edges >= MOST_EDGES) return undefined;
    const child = new TreeNode(this.simulator.candidates());
    this.#edges += child.moves.length;
    parent.children[index] = child;
    return child;
  }

  #backUp(ply: number, firstSeatValue: number): void {
    const { simulator } = this;
    const node = this.#nodes[ply];
    const value = node.actor === 1 ? 1 - firstSeatValue : firstSeatValue;
    node.record(this.#choices[ply], value);
    if (!simulator.playedLater) return;
    const { moves } = node;
    for (let index = 0; index < moves.length; index++) {
      const weight = simulator.playedLater(moves[index], ply);
      if (weight > 0) node.share(index, value, weight);
    }
  }
}

/** True if the runner-up could not catch up even if it got all the simulations that are left. */
function decided<Move>(root: TreeNode<Move>, simulationsLeft: number): boolean {
  let most = 0;
  let nextMost = 0;
  for (let index = 0; index < root.moves.length; index++) {
    const visits = root.visitsOf(index);
    nextMost = Math.max(nextMost, Math.min(most, visits));
    most = Math.max(most, visits);
  }
  return root.moves.length === 1 || most - nextMost > simulationsLeft;
}

/** The most visited move, with the play that is expected to follow. */
function bestChoice<Move>(root: TreeNode<Move>, simulations: number): Choice<Move> {
  const [best] = root.ranked();
  const line = [root.moves[best]];
  for (let node = root.children[best]; node;) {
    const [next] = node.ranked();
    if (node.visitsOf(next) < LINE_VISITS) break;
    line.push(node.moves[next]);
    node = node.children[next];
  }
  const winRate = root.meanOf(best);
  return { move: line[0], line, winRate, depth: line.length, nodes: simulations };
}

/**
 * Monte Carlo tree search: grows `root`, which is new or kept from an earlier turn, until the time
 * or the simulations run out or the choice can no longer change.
 */
export function searchTree<Move>(
  root: TreeNode<Move>,
  simulator: Simulator<Move>,
  settings: TreeSettings,
  thinking: Thinking<Move>,
): Choice<Move> {
  const search = new TreeSearch(simulator, settings, thinking.random);
  const budget = Math.min(settings.simulations, thinking.maxNodes ?? Number.POSITIVE_INFINITY);
  const allowed = thinking.movetime * TIME_SHARE - TIME_RESERVE;
  const started = thinking.now();
  let nextReport = REPORT_INTERVAL;
  let done = 0;
  while (done < budget) {
    search.simulate(root);
    done++;
    const elapsed = thinking.now() - started;
    if (elapsed + elapsed / done >= allowed || thinking.stopped?.()) break;
    if (done % SIMULATIONS_PER_REVIEW !== 0) continue;
    const left = Math.min(budget - done, ((allowed - elapsed) * done) / elapsed);
    if (!thinking.analysing && decided(root, left)) break;
    if (thinking.report && elapsed >= nextReport) {
      thinking.report(bestChoice(root, done));
      nextReport = elapsed + REPORT_INTERVAL;
    }
  }
  return bestChoice(root, done);
}
