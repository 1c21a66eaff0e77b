import { newId } from "../../core/ids.js";
import { Refusal } from "../../core/refusal.js";
import type { Text } from "../../core/text.js";
import { opponentOf, SEATS, type Seat } from "../../games/position.js";
import type { Arena } from "../arena.js";
import { deadlineOf } from "../deadline.js";
import type { Match, Result } from "../match.js";
import { areMachines, type Fixture, proposalFor } from "./fixture.js";
import type { Floor } from "./floor.js";
import type { Ledger } from "./ledger.js";
import type { Office } from "./office.js";
import type { BoardGame, GameResult, Score } from "./records.js";

/** Attempts in a row that the host may spoil before a game is rested. */
const MOST_FAULTS = 3;
const REST_MS = 10 * 60_000;
const LONGEST_CLAIM_MS = 12 * 3_600_000;

function winFor(seat: Seat): Score {
  return seat === 0 ? "first" : "second";
}

function walkover({ entrants }: Fixture): GameResult | undefined {
  const staying = SEATS.filter((seat) => !entrants[seat].withdrawn);
  if (staying.length === 2) return undefined;
  return { score: staying.length === 0 ? "neither" : winFor(staying[0]), reason: "withdrawal" };
}

function isIdleMember(match: Match, seat: Seat): boolean {
  const turnedUp = match.movers.includes(seat) || match.realTime?.ready[seat];
  return match.seats[seat]?.kind === "member" && !turnedUp;
}

/** Sees one tournament's games from their start to their result. What it remembers, it can lose. */
export class Steward {
  /** Matches that were looked for and not found, so that a waiting game costs no reads. */
  readonly #unstarted = new Set<string>();
  /** For a match, how many attempts at its game have been spoiled before it. */
  readonly #faults = new Map<string, number>();
  readonly #resting = new Set<string>();
  readonly #unclaimed = new Set<string>();

  constructor(
    private readonly arena: Arena,
    private readonly office: Office,
  ) {}

  /** Does what a game without a result needs, and gives what to record if anything has changed. */
  async tend(ledger: Ledger, fixture: Fixture, floor: Floor): Promise<BoardGame | undefined> {
    const { game } = fixture;
    const live = floor.matches.get(game.matchId);
    if (live) return void (await this.#watch(ledger, fixture, live, floor));
    const match = await this.#find(ledger, game.matchId);
    if (match?.result && !match.result.void) {
      const result = await this.#judge(ledger, fixture, match, match.result);
      return result && { ...game, result };
    }
    const result = walkover(fixture);
    if (result) return { ...game, result };
    if (this.#resting.has(game.matchId)) return undefined;
    return match
      ? this.#tryAgain(ledger, fixture)
      : void (await this.#start(ledger, fixture, floor));
  }

  async #find({ head }: Ledger, id: string): Promise<Match | undefined> {
    if (this.#unstarted.has(id)) return undefined;
    const match = await this.arena.find({ guildId: head.guildId, id });
    if (!match) this.#unstarted.add(id);
    return match;
  }

  async #start(ledger: Ledger, fixture: Fixture, floor: Floor): Promise<void> {
    const { board, game, place, players: seats } = fixture;
    // A person's clock is not started while the chat is too far behind to show the board.
    if (areMachines(seats) ? !floor.hasRoomForMachines : this.office.isTelling) return;
    // Each start is played from both sides.
    const about = { id: game.matchId, seats, seed: board.seed + (place[1] >> 1) };
    this.#unstarted.delete(game.matchId);
    try {
      const rules = this.arena.games.get(ledger.head.game).game;
      this.#call(ledger, fixture, await floor.start(proposalFor(rules, ledger.head, about)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#rest(ledger, fixture, error.reason);
    }
  }

  async #watch(ledger: Ledger, fixture: Fixture, match: Match, floor: Floor): Promise<void> {
    const leaver = SEATS.find((seat) => fixture.entrants[seat].withdrawn);
    if (leaver === undefined) return this.#call(ledger, fixture, match);
    const member = fixture.players[leaver];
    // Leaving must not be a way out of a rated loss.
    const resigns = member.kind === "member" && match.movers.includes(leaver);
    await floor.end(match, resigns ? { type: "resign", member } : undefined);
  }

  #call(ledger: Ledger, fixture: Fixture, match: Match): void {
    const { id, guildId, seats } = match;
    if (areMachines(seats) || fixture.game.called) return;
    const due = deadlineOf(match, this.arena.games.positionOf(match));
    // While a bot makes the first move, no clock is running yet.
    const deadline =
      Date.now() + (due ? due.at - this.arena.now(guildId) : match.clock.control.time);
    this.office.tellOnce(`call ${id}`, ledger, { kind: "call", fixture, deadline }, (now) => {
      const game = now.boards[fixture.place[0]].games[fixture.place[1]];
      return game?.matchId === id && now.putGame(fixture.place, { ...game, called: true });
    });
  }

  /** A match that was called off is played again under a new id, and costs nobody anything. */
  #tryAgain(ledger: Ledger, fixture: Fixture): BoardGame | undefined {
    const faults = (this.#faults.get(fixture.game.matchId) ?? 0) + 1;
    if (faults >= MOST_FAULTS) return void this.#rest(ledger, fixture);
    const matchId = newId();
    this.#faults.set(matchId, faults);
    return { matchId };
  }

  #rest(ledger: Ledger, fixture: Fixture, cause?: Text): void {
    const { matchId } = fixture.game;
    this.#faults.delete(matchId);
    this.#resting.add(matchId);
    this.office.tellOnce(`stuck ${fixture.place}`, ledger, { kind: "stuck", fixture, cause });
    this.office.later(REST_MS, () => this.#resting.delete(matchId));
  }

  async #judge(
    ledger: Ledger,
    fixture: Fixture,
    match: Match,
    { winner, reason }: Result,
  ): Promise<GameResult | undefined> {
    if (winner === null) return { score: "draw", reason };
    const loser = opponentOf(winner);
    if (reason !== "timeout" || !isIdleMember(match, loser))
      return { score: winFor(winner), reason };
    const came =
      !isIdleMember(match, winner) || fixture.game.present?.includes(fixture.players[winner].id);
    // Where both act at once, neither was kept waiting by the other.
    const mayClaim = !this.arena.games.get(match.game).game.beats;
    if (
      !came &&
      mayClaim &&
      !this.#unclaimed.has(match.id) &&
      !fixture.entrants[winner].withdrawn
    ) {
      return void this.#awaitClaim(ledger, fixture, winner);
    }
    await this.#dropAbsentee(ledger, fixture, loser);
    if (!came) await this.#dropAbsentee(ledger, fixture, winner);
    return { score: came ? winFor(winner) : "neither", reason: "no-show" };
  }

  async #dropAbsentee(
    ledger: Ledger,
    { seeds, entrants, players, game }: Fixture,
    seat: Seat,
  ): Promise<void> {
    if (entrants[seat].withdrawn) return;
    await ledger.setWithdrawn(seeds[seat], true);
    this.office.tellOnce(`absent ${game.matchId} ${seat}`, ledger, {
      kind: "noShow",
      player: players[seat],
    });
  }

  /** The player who never had the move may be absent too, and wins only by showing otherwise. */
  #awaitClaim(ledger: Ledger, fixture: Fixture, seat: Seat): void {
    const { matchId } = fixture.game;
    const wait = Math.min(ledger.head.timeControl.time, LONGEST_CLAIM_MS);
    const news = { fixture, player: fixture.players[seat], deadline: Date.now() + wait };
    this.office.tellOnce(`claim ${matchId}`, ledger, { kind: "claim", ...news }, () =>
      this.office.later(wait, () => this.#unclaimed.add(matchId)),
    );
  }
}
