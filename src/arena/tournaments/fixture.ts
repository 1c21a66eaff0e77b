import { freshSeed } from "../../core/random.js";
import type { CompleteGame, Setup } from "../../games/game.js";
import type { Proposal } from "../new-match.js";
import type { Player } from "../player.js";
import type { GamePlace } from "./ledger.js";
import type { Board, BoardGame, Entrant, Head, Tournament } from "./records.js";
import { seatedAt } from "./scoring.js";

/** One game of a tournament, with all that goes with it. Lists are by seat. */
export interface Fixture {
  readonly place: GamePlace;
  readonly board: Board;
  readonly game: BoardGame;
  readonly seeds: readonly [number, number];
  readonly entrants: readonly [Entrant, Entrant];
  readonly players: readonly [Player, Player];
}

export function fixtureAt({ entrants, boards }: Tournament, place: GamePlace): Fixture {
  const board = boards[place[0]];
  const seeds = seatedAt(board, place[1]);
  const [first, second] = [entrants[seeds[0]], entrants[seeds[1]]];
  const seated = { entrants: [first, second], players: [first.player, second.player] } as const;
  return { place, board, game: board.games[place[1]], seeds, ...seated };
}

/** Every game, in the order of the rounds and boards. */
export function fixturesOf(tournament: Tournament): Fixture[] {
  return tournament.boards.flatMap(({ games }, board) =>
    games.map((_, game) => fixtureAt(tournament, [board, game])),
  );
}

export function areMachines(players: readonly (Player | null)[]): boolean {
  return players.every((player) => player?.kind === "bot");
}

/** The setup for a game in which no person is seated. */
export function unattended(game: CompleteGame, setup: Setup): Setup {
  return { ...setup, options: { ...game.unattendedOptions, ...setup.options } };
}

export function proposalFor(
  game: CompleteGame,
  head: Head,
  { id, seats, seed }: Pick<Proposal, "id" | "seats"> & { readonly seed: number },
): Proposal {
  const { guildId, channelId, timeControl, movetime } = head;
  const unwatched = areMachines(seats);
  // A board's games share a seed, and the record of one would give away the next one's secrets.
  const own = game.secrets && !unwatched ? freshSeed() : seed;
  const setup = { ...(unwatched ? unattended(game, head.setup) : head.setup), seed: own };
  const about = { tournamentId: head.id, hostId: head.organiser.id, game: head.game };
  return { ...about, id, guildId, channelId, setup, seats, timeControl, movetime, unwatched };
}
