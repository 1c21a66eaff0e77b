import { type Random, seededRandom } from "../../../core/random.js";
import { SEATS, type Seat } from "../../../games/position.js";
import { Battle } from "../../../games/towers/rules/battle.js";
import { type Sight, sightOf } from "../../../games/towers/rules/sight.js";
import { ReplayBuffer } from "../../learning/replay.js";
import { adamStep } from "../../nn/adam.js";
import { type Arrays, arrayOf } from "../../nn/archive.js";
import { Network } from "../../nn/network.js";
import type { Bout, Drill, TowersLearner } from "../learner.js";
import { PACKED_LENGTH, packSight, unpackSight } from "../packed-sight.js";
import { anyDeck, bestOf, mustered } from "../tactic.js";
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
import { earned, materialLead } from "./rewards.js";

const P = Object.assign(
  {
    batch: 64,
    cap: 8000,
    gamma: 0.98,
    lambda: 0.7,
    reuse: 2,
    rate: 0.0006,
    last: 0.00003,
    e0: 0.3,
    e1: 0.03,
    shape: 0.04,
    self: 0.4,
    handicap: 0.2,
  },
  (globalThis as any).P,
);

/** One choice of the learner's, with the value of its best action as the network then saw it. */
interface Choice {
  readonly sight: Sight;
  readonly action: number;
  readonly best: number;
  readonly explored: boolean;
  readonly beat: number;
}

export class TunedLearner implements TowersLearner {
  readonly #network = new Network(LAYERS, P.batch);
  readonly #replay: ReplayBuffer<number[]>;
  #steps = 0;

  constructor(from: Arrays | number) {
    const network = this.#network;
    if (typeof from === "number") network.initialise(seededRandom(from));
    else network.parameters.set(arrayOf(from, "weights", network.parameters.length));
    this.#replay = new ReplayBuffer(P.cap, PACKED_LENGTH + 2);
  }

  practise({ random, progress }: Drill): Bout {
    const kind = random.float();
    const selfPlay = kind < P.self;
    const handicap = !selfPlay && kind < P.self + P.handicap;
    const muster = () => mustered(random, random.below(4) === 0 ? anyDeck(random) : undefined);
    const battle = new Battle(
      muster(),
      handicap ? { ...muster(), cardLevel: 3, towerLevel: 4 } : muster(),
    );
    const seats: readonly Seat[] = selfPlay ? SEATS : [0];
    const exploration = P.e0 + (P.e1 - P.e0) * Math.min(1, progress / 0.5);
    const choices: Choice[][] = [[], []];
    const totals = [0];
    const leads = [0];
    for (let beat = 0; !battle.outcome; beat++) {
      for (const seat of seats) {
        const choice = this.#choose(sightOf(battle, seat), beat, exploration, random);
        battle.sides[seat].order = orderOf(choice?.action ?? WAIT);
        if (choice) choices[seat].push(choice);
      }
      if (!selfPlay) battle.sides[1].order = trainer(sightOf(battle, 1), random);
      battle.runBeat();
      totals.push(earned(battle, 0));
      leads.push(P.shape * materialLead(battle, 0));
    }
    let count = 0;
    for (const seat of seats) {
      const sign = seat === 0 ? 1 : -1;
      let ahead = 0;
      let beat = totals.length - 1;
      for (const choice of choices[seat].reverse()) {
        for (; beat > choice.beat; beat--)
          ahead =
            sign * (totals[beat] - totals[beat - 1] + P.gamma * leads[beat] - leads[beat - 1]) +
            P.gamma * ahead;
        this.#replay.add([choice.action, ahead, ...packSight(choice.sight)]);
        ahead = choice.explored ? choice.best : P.lambda * ahead + (1 - P.lambda) * choice.best;
        count++;
      }
    }
    const steps = Math.floor((P.reuse * count) / P.batch + random.float());
    for (let step = 0; step < steps; step++)
      this.#step(random, P.rate + (P.last - P.rate) * progress);
    return { explored: 0 };
  }

  #choose(sight: Sight, beat: number, exploration: number, random: Random): Choice | undefined {
    const actions = actionsIn(sight);
    if (actions.length === 1) return undefined;
    writeFeatures(sight, this.#network.input, 0);
    const output = this.#network.forward(1);
    const greedy = bestOf(actions, (action) => valueIn(output, action)) ?? WAIT;
    let action = greedy;
    if (random.float() < exploration) action = random.below(2) === 0 ? WAIT : random.pick(actions);
    return { sight, action, best: valueIn(output, greedy), explored: action !== greedy, beat };
  }

  #step(random: Random, rate: number): void {
    const network = this.#network;
    const batch = Array.from({ length: P.batch }, (_, index) => {
      const row = this.#replay.sample(random);
      const [sight, flipped] = [unpackSight(row, 2), random.below(2) === 0];
      writeFeatures(flipped ? mirrored(sight) : sight, network.input, index * FEATURES);
      return { action: flipped ? mirroredAction(row[0]) : row[0], target: row[1] };
    });
    const output = network.forward(P.batch);
    network.outputGradient.fill(0);
    for (const [index, { action, target }] of batch.entries()) {
      const error = valueIn(output, action, index * OUTPUTS) - target;
      for (const term of TERMS[action]) network.outputGradient[index * OUTPUTS + term] = error;
    }
    network.backward(P.batch);
    adamStep(network, rate, ++this.#steps);
  }

  knowledge(): Arrays {
    return { weights: this.#network.parameters };
  }

  scaffolding(): Arrays {
    return {};
  }
}
