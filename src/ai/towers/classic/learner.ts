import { type Random, seededRandom } from "../../../core/random.js";
import type { Battle } from "../../../games/towers/rules/battle.js";
import { READY_DECKS } from "../../../games/towers/rules/decks.js";
import { sightOf } from "../../../games/towers/rules/sight.js";
import { Optimiser, pausedIn } from "../../learning/optimiser.js";
import { ReplayBuffer } from "../../learning/replay.js";
import type { Arrays } from "../../nn/archive.js";
import type { Bout, Drill, TowersLearner } from "../learner.js";
import { PACKED_LENGTH, packSight, unpackSight } from "../packed-sight.js";
import { fightOut, mustered, scoreOf, type Tactic } from "../tactic.js";
import { trainer } from "../trainer.js";
import { ACTION_COUNT, actionOf, choicesIn, orderFor } from "./actions.js";
import { QNetwork } from "./q-network.js";
import { explorationAfter, rewarder } from "./reward.js";

const DISCOUNT = 0.9;
const BATCH = 32;
const RATE = 0.00025;
const BEATS_PER_STEP = 4;
const REPLAY_CAPACITY = 10_000;

/** After its three numbers come the packed sights before and after the beat. */
type Experience = [action: number, reward: number, ended: number, ...sights: number[]];
const BEFORE = 3;
const AFTER = BEFORE + PACKED_LENGTH;

/** Deep Q-learning against `trainer`, with replay and squared error, and no target network. */
export class ClassicLearner implements TowersLearner {
  readonly #network = new QNetwork(BATCH, "training");
  readonly #replay: ReplayBuffer<Experience>;
  readonly #optimiser: Optimiser;

  constructor(from: Arrays | number) {
    if (typeof from === "number") this.#network.initialise(seededRandom(from));
    else this.#network.load(from);
    const paused = pausedIn(from);
    this.#replay = new ReplayBuffer(REPLAY_CAPACITY, AFTER + PACKED_LENGTH, paused);
    this.#optimiser = new Optimiser(this.#network, paused);
  }

  practise({ random, games }: Drill): Bout {
    const exploration = explorationAfter(games);
    const rewardFor = rewarder(games);
    let [beats, choices, explored, total] = [0, 0, 0, 0];
    let action = 0;
    const explorer: Tactic = (sight) => {
      const open = choicesIn(sight);
      const explores = open.length > 1 && random.float() < exploration;
      const choice = explores ? random.pick(open) : this.#network.favourite(sight);
      choices += Number(open.length > 1);
      explored += Number(explores);
      action = actionOf(choice);
      return orderFor(choice, sight, random);
    };

    let pending: { action: number; seen: number[] } | undefined;
    // What came of a beat is known when the next begins, or the battle ends.
    const learn = (battle: Battle): void => {
      const seen = packSight(sightOf(battle, 0));
      if (pending) {
        const [reward, ended] = [rewardFor(battle), Number(battle.outcome !== null)];
        this.#replay.add([pending.action, reward, ended, ...pending.seen, ...seen]);
        total += reward;
        if (++beats % BEATS_PER_STEP === 0 && this.#replay.size >= BATCH) this.#step(random);
      }
      pending = { action, seen };
    };

    const musters = [mustered(random, READY_DECKS.allround), mustered(random)] as const;
    const battle = fightOut([explorer, trainer], musters, random, learn);
    learn(battle);
    return { explored: explored / choices, showing: { score: scoreOf(battle, 0), reward: total } };
  }

  knowledge(): Arrays {
    return { weights: this.#network.parameters };
  }

  scaffolding(): Arrays {
    return { ...this.#optimiser.save(), ...this.#replay.save() };
  }

  #step(random: Random): void {
    const network = this.#network;
    const batch = Array.from({ length: BATCH }, () => this.#replay.sample(random));
    const afters = batch.map((experience) => unpackSight(experience, AFTER));
    const later = network.evaluate(afters);
    const targets = batch.map(([, reward, ended], row) => {
      const values = choicesIn(afters[row]).map(
        (next) => later[row * ACTION_COUNT + actionOf(next)],
      );
      return ended ? reward : reward + DISCOUNT * Math.max(...values);
    });
    const now = network.evaluate(batch.map((experience) => unpackSight(experience, BEFORE)));
    network.outputGradient.fill(0);
    for (const [row, [action]] of batch.entries()) {
      const at = row * ACTION_COUNT + action;
      network.outputGradient[at] = (2 * (now[at] - targets[row])) / BATCH;
    }
    network.backward(BATCH);
    this.#optimiser.step(RATE);
  }
}
