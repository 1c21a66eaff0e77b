import { joined, lines, type Text } from "../../../core/text.js";
import { SEATS, type Seat } from "../../../games/position.js";
import { battlePicture } from "../../../games/towers/art/frame.js";
import { cardName, say as sayOfGame, sideName } from "../../../games/towers/messages.js";
import type { TowersPosition } from "../../../games/towers/position.js";
import { CARD_IDS, CARDS, type CardId } from "../../../games/towers/rules/cards.js";
import { HAND_SIZE } from "../../../games/towers/rules/decks.js";
import type { Sight } from "../../../games/towers/rules/sight.js";
import { MOST_ENERGY } from "../../../games/towers/rules/tempo.js";
import { orderText } from "../../../games/towers/words.js";
import type { Picture } from "../../../render/picture.js";
import { rasterOf } from "../../../render/raster.js";
import type { Analyst, Report } from "../../vision/analyst.js";
import { appraise } from "../appraisal.js";
import { GUARD_WORTH } from "../tuned/rewards.js";
import { KINDS } from "./displays.js";
import { shippedReader } from "./index.js";
import { locateFrame } from "./locate.js";
import { say } from "./messages.js";
import { type Advice, overlaid } from "./overlay.js";
import { type Reading, sightFrom } from "./reader.js";

/** The public picture shows no hand, so cards are valued as if with these. */
const SUPPOSED = { hand: CARD_IDS.slice(0, HAND_SIZE), energy: MOST_ENERGY };
const SIGNED = {
  signDisplay: "always",
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
} as const;

function adviceFor(seat: Seat, sight: Sight, cards: readonly CardId[]): Advice {
  const { wait, cards: valued } = appraise(sight, cards);
  const gainOf = (value: number): number => (100 * (value - wait)) / GUARD_WORTH;
  return {
    seat,
    cards: valued.map(({ card, spot, value }) => ({ card, spot, gain: gainOf(value) })),
  };
}

function ranked({ seat, cards }: Advice): Advice {
  return { seat, cards: cards.toSorted((a, b) => b.gain - a.gain) };
}

function cardTexts({ cards }: Advice, energy: number): Text[] {
  return cards.map(({ card, spot, gain }) =>
    say(CARDS[card].cost > energy ? "unaffordable" : "valued", {
      order: orderText({ card, place: spot }),
      value: { number: gain, format: SIGNED },
    }),
  );
}

function troopsText({ detections }: Reading, seat: Seat): Text | false {
  const troops = KINDS.flatMap((card, kind) => {
    const count = detections.filter((each) => each.kind === kind && each.team === seat).length;
    if (count === 0) return [];
    return [count === 1 ? cardName(card) : sayOfGame("several", { count, card: cardName(card) })];
  });
  return troops.length > 0 && say("troops", { side: sideName(seat), troops: { list: troops } });
}

function ofHand(reading: Reading, own: Pick<Sight, "hand" | "energy">): [Advice[], Text] {
  const { bottom } = reading;
  const advice = adviceFor(bottom, sightFrom(reading, bottom, own), own.hand);
  const order = ranked(advice);
  const best = order.cards.find(({ card, gain }) => gain > 0 && CARDS[card].cost <= own.energy);
  const text = lines(
    say("holding", { side: sideName(bottom), energy: own.energy }),
    ...cardTexts(order, own.energy),
    say("best", { order: best ? orderText({ ...best, place: best.spot }) : sayOfGame("wait") }),
  );
  return [[advice], text];
}

function ofAllCards(reading: Reading): [Advice[], Text] {
  const advice = SEATS.map((seat) =>
    ranked(adviceFor(seat, sightFrom(reading, seat, SUPPOSED), CARD_IDS)),
  );
  const parts = advice.flatMap((each) => [
    say("anyCard", { side: sideName(each.seat) }),
    joined(cardTexts(each, MOST_ENERGY), " · "),
  ]);
  return [advice, lines(...parts)];
}

/** All that it tells comes from the frame's pixels, so it cannot tell more than the frame does. */
function reportOn(frame: Picture): Report {
  const reading = shippedReader().read(rasterOf(frame));
  const [advice, values] = reading.own ? ofHand(reading, reading.own) : ofAllCards(reading);
  return {
    text: lines(
      say("found", { count: reading.detections.length }),
      ...SEATS.map((seat) => troopsText(reading, seat)),
      values,
      say("scale"),
    ),
    picture: overlaid(frame, reading, advice),
    alt: say("alt"),
  };
}

export const analyst: Analyst<TowersPosition> = {
  ofPosition: ({ battle }, viewer) => reportOn(battlePicture(battle, viewer)),
  ofScreenshot(screenshot) {
    const frame = locateFrame(screenshot);
    return frame && reportOn(frame);
  },
};
