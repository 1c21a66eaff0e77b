import type { Random } from "../../core/random.js";
import { plain } from "../../core/text.js";
import { defineGame } from "../define-game.js";
import { controls, remark } from "./controls.js";
import { isLost } from "./golden.js";
import { say } from "./messages.js";
import { chatRefusal, nameTake, readMove, readPosition } from "./notation.js";
import { picture } from "./picture.js";
import { type Piles, type Take, WythoffPosition } from "./position.js";
import { describe, diagram, explain } from "./words.js";

/** A pile of at most 25 fits in one menu. Stored matches derive their start from these. */
const RANDOM_PILE = { least: 8, most: 25 };

/** Piles that the first player can win, though not in one move. */
function randomPiles(random: Random): Piles {
  const { least, most } = RANDOM_PILE;
  const pile = (): bigint => BigInt(least + random.below(most - least + 1));
  for (;;) {
    const piles: Piles = [pile(), pile()];
    if (piles[0] !== piles[1] && !isLost(piles)) return piles;
  }
}

export const wythoff = defineGame<Take, WythoffPosition>({
  id: "wythoff",
  name: say("name"),
  rules: say("rules"),
  positionOption: { name: "piles", description: say("pilesOption"), chatRefusal },
  reasons: { "last-stone": say("byLastStone") },
  start: (_options, random) => new WythoffPosition(randomPiles(random)),
  writeMove: (_position, take) => take.join(),
  nameMove: (_position, take) => plain(nameTake(take)),
  sayMove: (_position, take) => nameTake(take),
  readMove,
  readPosition,
  writePosition: ({ piles }) => piles.join(),
  controls,
  remark,
  diagram,
  picture,
  describe,
  explain,
});
