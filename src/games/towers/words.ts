import { joined, lines, type Text } from "../../core/text.js";
import type { Seat } from "../position.js";
import { clockDigits } from "./art/header.js";
import { COUNTERS } from "./counters.js";
import { percentLeft, troopsOf } from "./diagram.js";
import { cardList, cardName, cardRole, say, sideName, spotName } from "./messages.js";
import { writeCell } from "./notation.js";
import type { TowersMove } from "./position.js";
import type { Battle } from "./rules/battle.js";
import { CARD_IDS, CARDS } from "./rules/cards.js";
import type { Side } from "./rules/side.js";

export const RULES: Text = say("rules", {
  cards: lines(
    ...CARD_IDS.map((card) =>
      say(CARDS[card].kind === "spell" ? "spellRule" : "cardRule", {
        card: cardName(card),
        cost: CARDS[card].cost,
        role: cardRole(card),
        counters: joined(
          COUNTERS[card].map((each) => cardName(each)),
          ", ",
        ),
      }),
    ),
  ),
});

function timeLeft(battle: Battle): string {
  const [minutes, tens, units] = clockDigits(battle);
  return `${minutes}:${tens}${units}`;
}

export function orderText(order: TowersMove["order"]): Text {
  if (order === null || order === "wait") return say(order ?? "cancel");
  const { card, place } = order;
  const where = typeof place === "string" ? spotName(place) : writeCell(place);
  return say("order", { card: cardName(card), place: where });
}

export function remark(battle: Battle): Text {
  const { sides, suddenDeath } = battle;
  const [blue, red] = sides.map(({ towers }) => towers.filter(({ fallen }) => !fallen).length);
  const clock = say(suddenDeath ? "suddenDeath" : "clock", { time: timeLeft(battle) });
  return [clock, " · ", say("score", { blue, red })];
}

export function handicap({ sides }: Battle): Text {
  const raised = sides.filter(({ muster }) => muster.cardLevel > 1 || muster.towerLevel > 1);
  const levels = raised.map(({ seat, muster }) =>
    say("levels", { side: sideName(seat), cards: muster.cardLevel, towers: muster.towerLevel }),
  );
  return joined(levels, " · ");
}

export function ownRemark({ sides }: Battle, seat: Seat): Text {
  const { energy, order } = sides[seat];
  const count = order ? CARDS[order.card].cost - energy : 0;
  const plan = order && say(count > 0 ? "queued" : "playing", { order: orderText(order), count });
  return [say("energy", { energy }), " · ", plan ?? say("choose")];
}

function forces(side: Side, viewer: Seat | null): Text {
  const troops = troopsOf(side, viewer);
  const kinds = CARD_IDS.flatMap((card) => {
    const count = troops.filter((unit) => unit.card === card).length;
    if (count === 0) return [];
    return [count === 1 ? cardName(card) : say("several", { count, card: cardName(card) })];
  });
  return say("forces", {
    side: sideName(side.seat),
    towers: side.towers.map(percentLeft).join(", "),
    units: kinds.length > 0 ? { list: kinds } : say("noUnits"),
  });
}

export function describe(battle: Battle, viewer: Seat | null): Text {
  const own = viewer !== null && battle.sides[viewer];
  return joined(
    [
      say("arena", { time: timeLeft(battle) }),
      ...battle.sides.map((side) => forces(side, viewer)),
      own && say("holding", { energy: own.energy, hand: cardList(own.hand) }),
    ],
    " ",
  );
}
