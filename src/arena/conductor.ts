import { setTimeout as sleep } from "node:timers/promises";
import { freshSeed } from "../core/random.js";
import { type Contestant, Forfeit } from "../engines/contestant.js";
import { shareOfClock } from "../engines/time-share.js";
import { type Actor, actorsOf, type Seat } from "../games/position.js";
import type { Pool } from "../jobs/pool.js";
import type { Situation } from "../jobs/think.js";
import { type Background, backoff } from "./background.js";
import { deadlineOf } from "./deadline.js";
import type { MachineEvent, MatchEvent } from "./events.js";
import type { Games } from "./games.js";
import type { Match } from "./match.js";
import type { BotPlayer } from "./player.js";
import { undecidedBots } from "./real-time.js";
import { pooledBot, type Roster, urgencyOf } from "./roster.js";

/** The longest that `setTimeout` can wait. */
const LONGEST_TIMER = 2 ** 31 - 1;
/** Faults in a row after which a bot is given up on, and its match called off. */
const MOST_FAULTS = 5;
/** How long an outside engine is kept running while a person thinks. */
const KEEP_OPEN_MS = 60_000;

/** What a conductor needs of the arena. */
interface Venue {
  readonly games: Games;
  readonly pool: Pool;
  readonly roster: Roster;
  readonly background: Background;
  now(guildId: string): number;
  send(match: Match, event: MatchEvent): Promise<Match>;
}

/** Keeps one live match going between members' actions: its clock, its bots and its referee. */
export class Conductor {
  readonly #contestants = new Map<Seat, Contestant>();
  #match: Match;
  #alarm: NodeJS.Timeout | undefined;
  #release: NodeJS.Timeout | undefined;
  #thinking = false;
  #faults = 0;

  constructor(
    private readonly arena: Venue,
    match: Match,
  ) {
    this.#match = match;
  }

  follow(match: Match): void {
    this.#match = match;
    this.#setAlarm();
    if (match.status === "over") this.arena.background.run(this.close());
    else if (!this.#thinking && this.#machineToAct() !== undefined) {
      this.arena.background.run(this.#takeTurn());
    }
  }

  async close(): Promise<void> {
    clearTimeout(this.#release);
    const open = [...this.#contestants.values()];
    this.#contestants.clear();
    await Promise.all(open.map((contestant) => contestant.close()));
  }

  #setAlarm(atLeast = 0): void {
    clearTimeout(this.#alarm);
    const { arena } = this;
    const match = this.#match;
    const deadline = deadlineOf(match, arena.games.positionOf(match));
    if (!deadline) return;
    const delay = Math.max(atLeast, deadline.at - arena.now(match.guildId));
    this.#alarm = arena.background.later(Math.min(delay, LONGEST_TIMER), async () => {
      // The guild's clock may have stood still meanwhile, or the store may fail: look again later.
      await arena.send(match, { type: "tick" }).finally(() => this.#setAlarm(250));
    });
  }

  #machineToAct(): Actor | undefined {
    const match = this.#match;
    if (match.status !== "playing" || this.arena.background.signal.aborted) return undefined;
    if (match.realTime) return undecidedBots(match).at(0);
    return actorsOf(this.arena.games.positionOf(match)).find(
      (actor) => actor === "referee" || match.seats[actor]?.kind === "bot",
    );
  }

  async #takeTurn(): Promise<void> {
    const { arena } = this;
    const match = this.#match;
    const actor = this.#machineToAct();
    if (actor === undefined) return;
    this.#thinking = true;
    clearTimeout(this.#release);
    const resume = async (): Promise<void> => {
      this.#thinking = false;
      this.follow(this.#match);
    };
    try {
      const pause = match.showdown?.pace ? sleep(match.showdown.pace) : undefined;
      const [event] = await Promise.all([this.#ask(match, actor), pause]);
      await arena.send(match, event);
      this.#faults = 0;
      this.#release = arena.background.later(KEEP_OPEN_MS, () => this.close());
      await resume();
    } catch (error) {
      // The fault is the host's, so nobody is charged: the bot is started afresh and asked again.
      if (this.#match.status !== "over") arena.background.report(error);
      arena.background.run(this.close());
      arena.background.later(backoff(++this.#faults), resume);
    }
  }

  async #ask(match: Match, actor: Actor): Promise<MachineEvent | typeof GIVE_UP> {
    const { revision, setup, moves } = match;
    const { source } = this.arena.games.get(match.game);
    const situation: Situation = { game: source, setup, moves, seed: freshSeed() };
    try {
      if (actor === "referee") {
        const move = await this.arena.pool.run(
          "referee",
          situation,
          urgencyOf(match),
          match.guildId,
        );
        return { type: "reply", revision, actor, move, elapsed: 0 };
      }
      const contestant = await this.#contestant(match, actor);
      const turn = { ...situation, seat: actor, movetime: movetimeFor(match, actor) };
      const { move, elapsed, ...verdict } = await contestant.move(turn);
      return { type: "reply", revision, actor, move, elapsed, verdict };
    } catch (error) {
      if (this.arena.background.signal.aborted) throw error;
      if (error instanceof Forfeit && actor !== "referee") {
        await this.close();
        const { reason, message } = error;
        return { type: "forfeit", revision, seat: actor, reason, detail: message };
      }
      if (this.#faults + 1 < MOST_FAULTS || this.#match.status === "over") throw error;
      this.arena.background.report(error);
      return GIVE_UP;
    }
  }

  async #contestant(match: Match, seat: Seat): Promise<Contestant> {
    const { games, roster, pool } = this.arena;
    if (games.positionOf(match).negotiating?.()) return pooledBot(pool, "best", match);
    const open = this.#contestants.get(seat);
    const contestant = open ?? (await roster.open(match.seats[seat] as BotPlayer, match));
    this.#contestants.set(seat, contestant);
    return contestant;
  }
}

const GIVE_UP = { type: "callOff", reason: "aborted" } as const;

function movetimeFor({ clock: { control, left }, movetime, realTime }: Match, seat: Seat): number {
  if (realTime) return Math.min(movetime, realTime.beatMs / 2);
  const { time, increment } = control;
  return Math.min(movetime, increment === undefined ? time : shareOfClock(left[seat], increment));
}
