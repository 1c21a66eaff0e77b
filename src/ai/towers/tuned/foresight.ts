import { type Sight, sightOf } from "../../../games/towers/rules/sight.js";
import { bestOf, type Tactic } from "../tactic.js";
import { imagined } from "./imagine.js";
import { actionsIn, orderOf, WAIT } from "./q-network.js";
import { DISCOUNT, rewardOfBeat } from "./rewards.js";
import type { Valuer } from "./valuer.js";

/** The actions, of those that the network likes best, that are tried out. */
const SHORTLIST = 5;

/** What an action comes to over one imagined beat, and by the network's word after that. */
function triedOut(valuer: Valuer, sight: Sight, action: number): number {
  const battle = imagined(sight);
  battle.sides[0].order = orderOf(action);
  const reward = rewardOfBeat(battle);
  if (battle.outcome) return reward;
  const next = sightOf(battle, 0);
  return reward + DISCOUNT * Math.max(...actionsIn(next).map(valuer(next)));
}

/**
 * Takes the action of most value: half the network's, half that of trying it out. The network's
 * input is too coarse to tell what a spell catches or who strikes first, which a trial shows.
 */
export function farsighted(valuer: Valuer): Tactic {
  return (sight, random) => {
    const actions = actionsIn(sight);
    if (actions.length === 1) return null;
    // So that chance decides between equals, as between the lanes of a level position.
    if (random.below(2) === 0) actions.reverse();
    const value = valuer(sight);
    const shortlist = actions.sort((a, b) => value(b) - value(a)).slice(0, SHORTLIST);
    return orderOf(
      bestOf(shortlist, (action) => value(action) + triedOut(valuer, sight, action)) ?? WAIT,
    );
  };
}
