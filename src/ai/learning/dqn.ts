import { type Random, seededRandom } from "../../core/random.js";
import { SEATS } from "../../games/position.js";
import { type Arrays, arrayOf } from "../nn/archive.js";
import type { Environment, Observation } from "./environment.js";
import { ENDED, playEpisode, TRANSITION_LENGTH, type Transition } from "./episode.js";
import { type Exercise, greedy, type Learner } from "./learner.js";
import { Optimiser, pausedIn } from "./optimiser.js";
import { ReplayBuffer } from "./replay.js";
import { between } from "./schedule.js";
import { ValueNetwork } from "./value-network.js";

const BATCH = 32;
const REPLAY_CAPACITY = 20_000;
const MOVES_PER_STEP = 8;
const STEPS_PER_TARGET = 250;
const DISCOUNT = 0.98;
/** How often the opponent is expected to play at random. It is why the network sets traps. */
const SLIPS = 0.5;
const RATE = { first: 0.002, last: 0.00005 };
const EXPLORATION = { first: 1, last: 0.25, fallsOver: 0.3 };
/** The share of games in which one side plays wholly at random, to reach what self-play never does. */
const WILD_GAMES = 0.25;

/** Deep Q-learning by self-play: replay, a target network, squared error and Adam. */
export class DqnLearner implements Learner {
  readonly #online: ValueNetwork;
  readonly #target: ValueNetwork;
  readonly #replay: ReplayBuffer<Transition>;
  readonly #optimiser: Optimiser;

  constructor(
    private readonly environment: Environment,
    from: Arrays | number,
  ) {
    this.#online = new ValueNetwork(environment, BATCH);
    this.#target = new ValueNetwork(environment, BATCH);
    const { network } = this.#online;
    if (typeof from === "number") network.initialise(seededRandom(from));
    else this.#online.load(from);
    const paused = pausedIn(from);
    const { parameters } = this.#target.network;
    parameters.set(paused ? arrayOf(paused, "target", parameters.length) : network.parameters);
    this.#replay = new ReplayBuffer(REPLAY_CAPACITY, TRANSITION_LENGTH, paused);
    this.#optimiser = new Optimiser(network, paused);
  }

  readonly values = (seen: Observation): number[] => this.#online.values(seen);
  readonly evenValues = (seen: Observation): number[] => this.#online.evenValues(seen);

  practise({ start, random, progress }: Exercise): number {
    const exploration = between(EXPLORATION, progress / EXPLORATION.fallsOver);
    const wildSeat = random.float() < WILD_GAMES ? random.pick(SEATS) : undefined;
    let explored = 0;
    const { transitions } = playEpisode(this.environment, start, (seen, position) => {
      const explores = position.turn === wildSeat || random.float() < exploration;
      if (!explores) return greedy(seen, this.values(seen));
      explored++;
      return random.below(seen.moves.length);
    });
    for (const transition of transitions) this.#replay.add(transition);
    const steps = Math.floor(transitions.length / MOVES_PER_STEP + random.float());
    for (let count = 0; count < steps; count++) this.#step(random, between(RATE, progress));
    return explored / transitions.length;
  }

  knowledge(): Arrays {
    return { weights: this.#online.network.parameters };
  }

  scaffolding(): Arrays {
    const target = this.#target.network.parameters;
    return { target, ...this.#optimiser.save(), ...this.#replay.save() };
  }

  #step(random: Random, rate: number): void {
    const { actionCount } = this.environment;
    const { network } = this.#online;
    const batch = Array.from({ length: BATCH }, () => this.#replay.sample(random));
    const later = this.#target.evaluate(
      batch.map(([state, , , next]) => (next === ENDED ? state : next)),
    );
    const now = this.#online.evaluate(batch.map(([state]) => state));
    network.outputGradient.fill(0);
    for (const [row, [, action, reward, next]] of batch.entries()) {
      const start = 2 * actionCount * row;
      const [own, opponents] = next === ENDED ? [0, 0] : this.#backUp(next, later, start);
      const at = start + action;
      network.outputGradient[at] = now[at] - reward - own;
      network.outputGradient[at + actionCount] = now[at + actionCount] - reward - opponents;
    }
    network.backward(BATCH);
    this.#optimiser.step(rate);
    if (this.#optimiser.steps % STEPS_PER_TARGET === 0)
      this.#target.network.parameters.set(network.parameters);
  }

  /** What a move to `next` is worth to the learner and to its opponent. Only legal replies count. */
  #backUp(next: number, later: Float32Array, start: number): [own: number, opponents: number] {
    const replies = this.environment.actionsIn(next);
    let [ownBest, opponentsBest, opponentsSum] = [-1, -1, 0];
    for (const reply of replies) {
      const opponents = later[start + this.environment.actionCount + reply];
      ownBest = Math.max(ownBest, later[start + reply]);
      opponentsBest = Math.max(opponentsBest, opponents);
      opponentsSum += opponents;
    }
    const expected =
      (1 - SLIPS) * Math.min(1, opponentsBest) + (SLIPS * opponentsSum) / replies.length;
    return [-DISCOUNT * expected, -DISCOUNT * Math.min(1, ownBest)];
  }
}
