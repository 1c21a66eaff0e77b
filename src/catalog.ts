import { type Bots, LEVELS, type Level } from "./ai/bot.js";
import type { Subject } from "./ai/learning/environment.js";
import type { School } from "./ai/learning/student.js";
import type { Analyst } from "./ai/vision/analyst.js";
import { Refusal } from "./core/refusal.js";
import { catalogue, clipped } from "./core/text.js";
import { defineGame } from "./games/define-game.js";
import type { CompleteGame, Game } from "./games/game.js";

/** A game and its bots. Both load on first use, and bots load only where they think. */
export interface CatalogEntry {
  game(): Promise<CompleteGame>;
  bots(): Promise<Bots>;
  /** Present if the learning bots can be trained on the game. */
  subject?(): Promise<Subject | School>;
  /** Present if `/analyze` reads the game from its picture, or from a screenshot of it. */
  analyst?(): Promise<Analyst>;
  /** The bots that it has besides the levels and the learners. By default, plain tree search. */
  readonly otherBots?: readonly string[];
  /** The fixed rating of each level. */
  readonly anchors: Readonly<Record<Level, number>>;
}

const CATALOG: Readonly<Record<string, CatalogEntry>> = {
  wythoff: {
    game: async () => (await import("./games/wythoff/index.js")).wythoff,
    bots: async () => (await import("./ai/wythoff/index.js")).bots,
    subject: async () => (await import("./ai/wythoff/learning.js")).subject,
    anchors: { random: 555, easy: 925, medium: 1210, hard: 1550, best: 1765 },
  },
  tictactoe: {
    game: async () => (await import("./games/tictactoe/index.js")).tictactoe,
    bots: async () => (await import("./ai/tictactoe/index.js")).bots,
    subject: async () => (await import("./ai/tictactoe/learning.js")).subject,
    anchors: { random: 915, easy: 1125, medium: 1295, hard: 1440, best: 1480 },
  },
  gomoku: {
    game: async () => (await import("./games/gomoku/index.js")).gomoku,
    bots: async () => (await import("./ai/gomoku/index.js")).bots,
    anchors: { random: 100, easy: 800, medium: 1440, hard: 2015, best: 2780 },
  },
  chess: {
    game: async () => (await import("./games/chess/index.js")).chess,
    bots: async () => (await import("./ai/chess/index.js")).bots,
    anchors: { random: 100, easy: 800, medium: 1720, hard: 2450, best: 3095 },
  },
  xiangqi: {
    game: async () => (await import("./games/xiangqi/index.js")).xiangqi,
    bots: async () => (await import("./ai/xiangqi/index.js")).bots,
    anchors: { random: 100, easy: 800, medium: 1720, hard: 2450, best: 3095 },
  },
  go: {
    game: async () => (await import("./games/go/index.js")).go,
    bots: async () => (await import("./ai/go/index.js")).bots,
    anchors: { random: 475, easy: 800, medium: 1565, hard: 2210, best: 2855 },
  },
  towers: {
    game: async () => (await import("./games/towers/index.js")).towers,
    bots: async () => (await import("./ai/towers/index.js")).bots,
    subject: async () => (await import("./ai/towers/school.js")).school,
    analyst: async () => (await import("./ai/towers/vision/analyst.js")).analyst,
    otherBots: ["trainer", "rusher", "classic", "vision"],
    anchors: { random: 835, easy: 965, medium: 1200, hard: 1545, best: 2075 },
  },
};

export const BUILT_IN_GAMES: readonly string[] = Object.keys(CATALOG);

/** The bots that come with a game and play from no guild's model. */
export function builtInBots({ otherBots = ["mcts"] }: CatalogEntry): string[] {
  return [...LEVELS, ...otherBots];
}

const say = catalogue("catalog", {
  unknownGame: "There is no game {{game}}. The games are: {{games}}.",
});

/** A host's own game: a module whose default export is a `Game`. Tree search plays it. */
function ownGame(url: string): CatalogEntry {
  return {
    async game() {
      const module: { default?: Game } = await import(url);
      if (!module.default?.id) throw new TypeError(`${url} must export a Game as its default.`);
      return defineGame(module.default);
    },
    bots: async () => (await import("./ai/search/any-game.js")).bots,
    anchors: { random: 800, easy: 1100, medium: 1300, hard: 1500, best: 1700 },
  };
}

/** `source` is a built-in game's id or a module's `file:` URL, so that a worker can be sent it. */
export function catalogEntry(source: string): CatalogEntry {
  if (source.startsWith("file:")) return ownGame(source);
  const id = source.toLowerCase().replace(/[\s_-]/g, "");
  if (Object.hasOwn(CATALOG, id)) return CATALOG[id];
  const games = BUILT_IN_GAMES.join(", ");
  throw new Refusal(say("unknownGame", { game: { code: clipped(source) }, games }));
}
