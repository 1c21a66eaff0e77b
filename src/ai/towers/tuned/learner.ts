import { type Random, seededRandom } from "../../../core/random.js";
import { SEATS, type Seat } from "../../../games/position.js";
import { type Sight, sightOf } from "../../../games/towers/rules/sight.js";
import { Optimiser, pausedIn } from "../../learning/optimiser.js";
import { ReplayBuffer } from "../../learning/replay.js";
import { between } from "../../learning/schedule.js";
import { type Arrays, arrayOf } from "../../nn/archive.js";
import { Network } from "../../nn/network.js";
import type { Bout, Drill, TowersLearner } from "../learner.js";
import { PACKED_LENGTH, packSight, unpackSight } from "../packed-sight.js";
import { bestOf, scoreOf } from "../tactic.js";
import { trainer } from "../trainer.js";
import { FEATURES, mirrored, writeFeatures } from "./features.js";
import {
  actionsIn,
  LAYERS,
  mirroredAction,
  OUTPUTS,
  orderOf,
  TERMS,
  valueIn,
  WAIT,
} from "./q-network.js";
import { DISCOUNT, earned, rewardOfBeat } from "./rewards.js";
import { sparring } from "./sparring.js";

const BATCH = 256;
/** About 130 battles: short, since a row's target is worked out once, when it is added. */
const REPLAY_CAPACITY = 8000;
/** How often a row is sampled, on average. */
const REUSE = 2;
/** The λ of Q(λ): how far a target trusts what happened over what the network expected. */
const TRACE = 0.7;
const RATE = { first: 0.0006, last: 0.00001 };
const EXPLORATION = { first: 0.2, last: 0.03, fallsOver: 0.3 };

/** A choice in a battle, with what the network then thought its best action was worth. */
interface Choice {
  readonly beat: number;
  readonly sight: Sight;
  readonly action: number;
  readonly best: number;
  readonly explored: boolean;
}

/** Deep Q-learning with λ-returns, over cards and spots, against the trainer and against itself. */
export class TunedLearner implements TowersLearner {
  readonly #network = new Network(LAYERS, BATCH);
  /** Rows of an action, its target and the sight in which it was taken. */
  readonly #replay: ReplayBuffer<number[]>;
  readonly #optimiser: Optimiser;

  constructor(from: Arrays | number) {
    const { parameters } = this.#network;
    if (typeof from === "number") this.#network.initialise(seededRandom(from));
    else parameters.set(arrayOf(from, "weights", parameters.length));
    const paused = pausedIn(from);
    this.#replay = new ReplayBuffer(REPLAY_CAPACITY, 2 + PACKED_LENGTH, paused);
    this.#optimiser = new Optimiser(this.#network, paused);
  }

  practise({ random, progress }: Drill): Bout {
    const { battle, opponent } = sparring(random);
    const seats: readonly Seat[] = opponent === "itself" ? SEATS : [0];
    const exploration = between(EXPLORATION, progress / EXPLORATION.fallsOver);
    const choices = seats.map((): Choice[] => []);
    const rewards: number[] = [];
    for (let beat = 0; !battle.outcome; beat++) {
      for (const seat of seats) {
        const choice = this.#choose(beat, sightOf(battle, seat), exploration, random);
        battle.sides[seat].order = orderOf(choice?.action ?? WAIT);
        if (choice) choices[seat].push(choice);
      }
      if (opponent !== "itself") battle.sides[1].order = trainer(sightOf(battle, 1), random);
      rewards.push(rewardOfBeat(battle));
    }
    for (const seat of seats) {
      this.#remember(choices[seat], seat === 0 ? rewards : rewards.map((reward) => -reward));
    }
    const made = choices.flat();
    const steps = Math.floor((REUSE * made.length) / BATCH + random.float());
    for (let step = 0; step < steps; step++) this.#step(random, between(RATE, progress));
    const showing = { score: scoreOf(battle, 0), reward: earned(battle, 0) };
    return {
      explored: made.filter(({ explored }) => explored).length / made.length,
      showing: opponent === "trainer" ? showing : undefined,
    };
  }

  knowledge(): Arrays {
    return { weights: this.#network.parameters };
  }

  scaffolding(): Arrays {
    return { ...this.#optimiser.save(), ...this.#replay.save() };
  }

  /** Undefined if it can only wait. Half of its exploring is waiting, or it would never save up. */
  #choose(beat: number, sight: Sight, exploration: number, random: Random): Choice | undefined {
    const actions = actionsIn(sight);
    if (actions.length === 1) return undefined;
    writeFeatures(sight, this.#network.input, 0);
    const output = this.#network.forward(1);
    const greedy = bestOf(actions, (action) => valueIn(output, action)) ?? WAIT;
    let action = greedy;
    if (random.float() < exploration) action = random.below(2) === 0 ? WAIT : random.pick(actions);
    return { beat, sight, action, best: valueIn(output, greedy), explored: action !== greedy };
  }

  /** Works out targets from the end back. What follows an exploring choice says nothing of earlier ones. */
  #remember(choices: readonly Choice[], rewards: readonly number[]): void {
    let [beat, ahead] = [rewards.length, 0];
    for (const { sight, action, best, explored, beat: chosenAt } of [...choices].reverse()) {
      while (beat > chosenAt) ahead = rewards[--beat] + DISCOUNT * ahead;
      this.#replay.add([action, ahead, ...packSight(sight)]);
      ahead = explored ? best : TRACE * ahead + (1 - TRACE) * best;
    }
  }

  #step(random: Random, rate: number): void {
    const network = this.#network;
    const batch = Array.from({ length: BATCH }, (_, index) => {
      const row = this.#replay.sample(random);
      const [sight, flipped] = [unpackSight(row, 2), random.below(2) === 0];
      writeFeatures(flipped ? mirrored(sight) : sight, network.input, index * FEATURES);
      return { action: flipped ? mirroredAction(row[0]) : row[0], target: row[1] };
    });
    const output = network.forward(BATCH);
    network.outputGradient.fill(0);
    for (const [index, { action, target }] of batch.entries()) {
      const error = valueIn(output, action, index * OUTPUTS) - target;
      for (const term of TERMS[action]) network.outputGradient[index * OUTPUTS + term] = error;
    }
    network.backward(BATCH);
    this.#optimiser.step(rate);
  }
}
