import { LEARNED_BOTS, type LearnedBot } from "../../ai/learning/names.js";
import type { Arena } from "../../arena/arena.js";
import { LEARNABLE_GAMES, type Pupil, pupilFor } from "../../arena/learning/plan.js";
import type { CompleteGame, Setup } from "../../games/game.js";
import { readSetup } from "../../games/setup.js";
import type { Args } from "../args.js";
import type { CommandOption } from "../command.js";
import { checkPositionFitsChat, everyGameOption } from "../shared-options.js";
import { say } from "./messages.js";

/** The model that a command is about, and the setup that picked it. */
export interface Chosen {
  readonly game: CompleteGame;
  readonly setup: Setup;
  readonly pupil: Pupil;
}

/** The options by which `/train` and `/model` pick one of a guild's models. */
export class ModelOptions {
  /** The games on offer that bots can learn, the default first. */
  readonly games: readonly string[];
  readonly board: readonly CommandOption[];
  readonly all: readonly CommandOption[];

  constructor(private readonly arena: Arena) {
    this.games = LEARNABLE_GAMES.filter((id) => arena.games.ids.includes(id));
    // A game with secrets is learned whole, whatever its options.
    this.board = everyGameOption(arena, (game) =>
      this.games.includes(game.id) && !game.secrets ? game.options : [],
    );
    const description = say("gameOption", { game: this.games[0] ?? "" });
    this.all = [
      { name: "game", description, kind: "choice", choices: this.games },
      { name: "bot", description: say("botOption"), kind: "choice", choices: LEARNED_BOTS },
      ...this.board,
    ];
  }

  async read(args: Args): Promise<Chosen> {
    const { game } = this.arena.games.get(args.text("game") ?? this.games[0]);
    const position = args.text("position");
    checkPositionFitsChat(game, position);
    const setup = { ...readSetup(game, args.pick(this.board), 0), position };
    return { game, setup, pupil: await pupilFor(game, setup, args.text("bot") as LearnedBot) };
  }
}
