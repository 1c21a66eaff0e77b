import { Refusal } from "../core/refusal.js";
import { opponentOf, type Seat } from "../games/position.js";
import type { Match, OfferKind } from "./match.js";
import { say } from "./messages.js";
import { ended, type Moment, takenBack } from "./transitions.js";

/** From this many plies on, a bot takes a draw in a level position. */
const LONG_GAME = 60;

interface Offer {
  readonly kind: OfferKind;
  readonly revision?: number;
}

/** A bot takes a draw only when it is losing or the game has run dry, so draws are not free points. */
function botTakesDraw(match: Match, seat: Seat): boolean {
  const { outcome, score = Number.NaN, winRate = Number.NaN } = match.verdicts[seat] ?? {};
  if (outcome === "loss" || score <= -200 || winRate <= 0.2) return true;
  return match.moves.length >= LONG_GAME && (outcome === "draw" || score <= 10);
}

function granted(match: Match, kind: OfferKind, asker: Seat, moment: Moment): Match {
  if (kind === "undo") return takenBack(match, asker, moment);
  return ended(match, { winner: null, reason: "agreement" }, moment);
}

/** In a game with beats the board moves on too soon for that to spoil an offer. */
function isStale(match: Match, { revision = match.revision }: Offer, { game }: Moment): boolean {
  return !game.beats && revision !== match.revision;
}

export function isOnOffer(match: Match, kind: OfferKind, by: Seat): boolean {
  return match.offers.some((offer) => offer.open && offer.kind === kind && offer.by === by);
}

/** Asks for a draw or an undo. Asking for what the opponent has asked for agrees to it. */
export function offered(match: Match, seat: Seat, offer: Offer, moment: Moment): Match {
  const { kind } = offer;
  const other = opponentOf(seat);
  const opponent = match.seats[other];
  const { beats, secrets } = moment.game;
  if (kind === "undo" && (beats || secrets)) throw new Refusal(say("noUndo"));
  if (isStale(match, offer, moment)) throw new Refusal(say("stale"));
  if (isOnOffer(match, kind, other)) return granted(match, kind, other, moment);
  if (kind === "undo" && match.tournamentId) throw new Refusal(say("noHelpInEvent"));
  if (kind === "undo" && !match.movers.includes(seat)) throw new Refusal(say("nothingToUndo"));
  if (opponent?.kind === "bot") {
    if (kind === "undo" || botTakesDraw(match, other)) return granted(match, kind, seat, moment);
    throw new Refusal(say("botDeclines", { bot: opponent.name }));
  }
  if (match.offers.some((each) => each.kind === kind && each.by === seat)) {
    throw new Refusal(say("alreadyOffered"));
  }
  const ply = match.moves.length;
  return { ...match, offers: [...match.offers, { kind, by: seat, open: true, ply }] };
}

export function answered(
  match: Match,
  seat: Seat,
  answer: Offer & { readonly agreed: boolean },
  moment: Moment,
): Match {
  const asker = opponentOf(seat);
  const { kind, agreed } = answer;
  if (isStale(match, answer, moment)) throw new Refusal(say("noOffer"));
  if (!isOnOffer(match, kind, asker)) {
    throw new Refusal(say(isOnOffer(match, kind, seat) ? "ownOffer" : "noOffer"));
  }
  if (agreed) return granted(match, kind, asker, moment);
  const offers = match.offers.map((each) => (each.kind === kind ? { ...each, open: false } : each));
  return { ...match, offers };
}
