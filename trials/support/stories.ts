import { createHash } from "node:crypto";
import { readFile, rm } from "node:fs/promises";
import type { Arcade } from "../../src/index.js";

interface Chat {
  readonly arcade: Arcade;
  /** Enters a line, and gives the text of the last message that it caused. */
  ask(line: string): Promise<string>;
}

/** What somebody does next. `once` names the deed: if it was acknowledged, it is never due again. */
interface Deed {
  readonly line: string;
  readonly once?: string;
}

/** People who look at how things stand and then act, so that they can go on after any failure. */
export interface Story {
  readonly game: string;
  /** Undefined when the story is over. */
  next(chat: Chat): Promise<Deed | undefined>;
  /** All that it leaves behind, apart from ids and times. */
  outcome(chat: Chat): Promise<unknown>;
  /** Must be found in the outcome's JSON, or the story has not happened. */
  readonly proof: RegExp;
}

const withoutIds = (text: string): string[] =>
  text
    .replace(/^\w{10} /gm, "")
    .split("\n")
    .sort();

async function download({ ask }: Chat, line: string): Promise<Buffer> {
  const answer = await ask(line);
  const [, path] = /Saved as (.*)/.exec(answer) ?? [];
  if (!path) return Buffer.from(answer);
  return readFile(path).finally(() => rm(path));
}

async function books(
  { arcade, ask }: Chat,
  game: string,
  names: readonly string[],
): Promise<unknown[]> {
  const found: unknown[] = [await arcade.leaderboard({ guildId: "local", game })];
  for (const name of names) {
    found.push(withoutIds(await ask(`${name}: /game history`)), await ask(`${name}: /game list`));
  }
  return found;
}

const WINNING_LINE = ["b2", "a2", "a1", "c3", "c1", "a3", "b1"];

const game: Story = {
  game: "tictactoe",
  proof: /"points":2,"wins":1,.*Won against player2.*b2.{1,40}b1/,
  async next({ ask }) {
    if (/against/.test(await ask("player1: /game history"))) return undefined;
    const list = await ask("player1: /game list");
    if (/No games/.test(list)) return { line: "player1: /tictactoe opponent:player2 first:me" };
    if (/not started/.test(list)) return { line: "player2: press Accept" };
    const ply = Number(/(\d+) moves?/.exec(list)?.[1]);
    return { line: `player${1 + (ply % 2)}: /move ${WINNING_LINE[ply]}` };
  },
  async outcome(chat) {
    const record = JSON.parse(`${await download(chat, "player1: /game export")}`);
    return [await books(chat, "tictactoe", ["player1", "player2"]), record.games[0].moves];
  },
};

const ENTRANTS = ["player1", "player2", "player3", "player4", "player5"];

/** Two Swiss rounds, each with a bye. Everyone resigns to a lower number. */
const tournament: Story = {
  game: "tictactoe",
  proof: /^(?=.*bye)(.*?resignation){4}/,
  async next({ ask }) {
    const list = await ask("boss: /tournament list");
    if (!/Cup/.test(list)) return { line: "boss: /tournament create tictactoe name:Cup rounds:2" };
    if (/open for entries/.test(list)) {
      const entered = await ask("boss: /tournament standings");
      const missing = ENTRANTS.find((name) => !entered.includes(name));
      return { line: missing ? `${missing}: /tournament join` : "boss: /tournament start" };
    }
    const live = [...(await ask("boss: /game list")).matchAll(/(\w+) vs (\w+)/g)];
    const [loser, winner] = live.map(([, ...pair]) => pair.sort().reverse()).sort()[0] ?? [];
    return loser
      ? { line: `${loser}: /game resign`, once: `${loser} resigns to ${winner}` }
      : undefined;
  },
  async outcome(chat) {
    const exported = (what: string) => download(chat, `boss: /tournament export ${what}`);
    const results = `${await exported("results")}`.replace(/"'?\w{10}"\r/g, "");
    return [results, `${await exported("standings")}`, await books(chat, "tictactoe", ENTRANTS)];
  },
};

/** Asking again for a run that has failed goes on from its checkpoint. */
const training = (episodes: number): Story => ({
  game: "tictactoe",
  proof: /[0-9a-f]{64}/,
  async next({ ask }) {
    const trained = /Games of training in all/.test(await ask("boss: /model game:tictactoe"));
    return trained
      ? undefined
      : { line: `boss: /train game:tictactoe episodes:${episodes} seed:1` };
  },
  async outcome(chat) {
    const model = await download(chat, "boss: /model action:export game:tictactoe");
    return model.length < 1000 ? `${model}` : createHash("sha256").update(model).digest("hex");
  },
});

export function stories(episodes: number): Record<string, Story> {
  return { game, tournament, training: training(episodes) };
}
