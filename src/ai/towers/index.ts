import type { Seat } from "../../games/position.js";
import {
  orderMove,
  type TowersMove,
  type TowersPosition,
  waitMove,
} from "../../games/towers/position.js";
import type { Battle } from "../../games/towers/rules/battle.js";
import { type Sight, sightOf } from "../../games/towers/rules/sight.js";
import type { BotMaker, Bots } from "../bot.js";
import { fromSeat, type Tactic } from "./tactic.js";
import { TACTICS } from "./tactics.js";

type Eyes = (battle: Battle, seat: Seat) => Sight;

/** A tactic is given a sight and never the battle, so no bot can know its opponent's secrets. */
function makerOf(
  name: keyof typeof TACTICS,
  eyes: () => Eyes | Promise<Eyes> = () => sightOf,
): BotMaker<TowersMove, TowersPosition> {
  return async (model) => {
    const [tactic, see]: [Tactic, Eyes] = await Promise.all([TACTICS[name](model), eyes()]);
    return {
      choose({ battle }, { seat, random, analysing }) {
        const order = fromSeat(seat, tactic(see(battle, seat), random));
        // Advice to cancel makes no sense to somebody who has nothing queued.
        const waits = analysing && !order && !battle.sides[seat].order;
        return { move: waits ? waitMove(seat) : orderMove(seat, order) };
      },
    };
  };
}

export const bots: Bots<TowersMove, TowersPosition> = {
  makers: {
    random: makerOf("random"),
    easy: makerOf("easy"),
    medium: makerOf("medium"),
    hard: makerOf("hard"),
    best: makerOf("best"),
    trainer: makerOf("trainer"),
    rusher: makerOf("rusher"),
    dqn: makerOf("dqn"),
    classic: makerOf("classic"),
    vision: makerOf("best", async () => (await import("./vision/index.js")).loadEyes()),
  },
};
