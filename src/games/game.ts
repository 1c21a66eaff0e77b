import type { Language } from "../core/language.js";
import type { Random } from "../core/random.js";
import type { Text } from "../core/text.js";
import type { Picture } from "../render/picture.js";
import type { Beats } from "./beats.js";
import type { Openings, StandardProtocol } from "./contests.js";
import type { ControlRow } from "./controls.js";
import type { OptionSpec, Options } from "./options.js";
import type { Actor, Outcome, Position, Seat } from "./position.js";
import type { Secrets } from "./secrets.js";

/** All that decides a game's first position. */
export interface Setup {
  readonly options: Options;
  /** A chosen start, in the game's notation. Without it the game starts as usual. */
  readonly position?: string;
  readonly seed: number;
}

/** One game as a file holds it. Moves are as `writeMove` writes them. */
export interface GameRecord {
  readonly setup: Setup;
  readonly moves: readonly string[];
  readonly players: readonly [string, string];
  /** Null if unfinished or unknown. */
  readonly outcome: Outcome | null;
  /** Milliseconds since 1970. */
  readonly date?: number;
  readonly event?: string;
  readonly round?: number;
}

/** A game's standard file format, such as PGN or SGF. */
export interface RecordFormat {
  /** Without the dot. */
  readonly extension: string;
  /** Whether the file looks like a record of this game, rather than another in the same format. */
  recognises(file: Uint8Array): boolean;
  /** Every game in the file, with its moves checked. Throws a `Refusal` that names the place. */
  read(file: Uint8Array): Promise<GameRecord[]>;
  /** The file's games, each checked only when called for, so that a bad one spoils no other. */
  list?(file: Uint8Array): Promise<(() => GameRecord)[]>;
  write(records: readonly GameRecord[]): Promise<string>;
}

/** How a position is being looked at. */
export interface Look<Move = unknown> {
  readonly options: Options;
  /** Whose secrets may be shown. Null for a board that everyone sees. */
  readonly viewer: Seat | null;
  /** The seat drawn at the bottom, in games that can be flipped. */
  readonly bottom: Seat;
  /** The half-made move that the controls are at; empty if none. */
  readonly draft: string;
  /** Present in analyses and hints: the line to show, best move first. */
  readonly line?: readonly Move[];
  /** True if the match ended here, which a position cannot tell after a resignation or a timeout. */
  readonly over?: boolean;
  /** For the words in a diagram or a picture. By default, English. */
  readonly language?: Language;
}

/**
 * A two-player game. The required members are enough for commands, buttons, rankings and bots; the
 * optional ones replace a plain default with something better.
 */
export interface Game<Move = unknown, P extends Position<Move> = Position<Move>> {
  /** The slash command's name: lower case, without spaces. */
  readonly id: string;
  readonly name: Text;
  /** How to play, for `/rules`. */
  readonly rules: Text;
  start(options: Options, random: Random): P;
  /** The notation of programs and stored matches, without spaces. Called before the move is made. */
  writeMove(position: P, move: Move): string;
  /** The position in fixed-width text, for terminals and channels that forbid attachments. */
  diagram(position: P, look: Look<Move>): string;

  /** Raised when stored moves would come to mean something else. 1 by default. */
  readonly rulesVersion?: number;
  readonly options?: readonly OptionSpec[];
  /** The option, such as `fen`, that gives a start position to `readPosition`. */
  readonly positionOption?: {
    readonly name: string;
    readonly description: Text;
    /** Why a chat cannot take this position, where programs may give larger ones. */
    chatRefusal?(text: string): Text | undefined;
  };
  /** Options that apply, unless set otherwise, when no person is seated. */
  readonly unattendedOptions?: Options;
  /** What the reasons of this game's outcomes mean, to follow "X wins" or "Draw": "by checkmate". */
  readonly reasons?: Readonly<Record<string, Text>>;
  /** True if `Look.bottom` changes the picture. */
  readonly flips?: boolean;
  readonly records?: RecordFormat;
  readonly beats?: Beats<Move, P>;
  readonly secrets?: Secrets<P>;
  /** The usual one first. */
  readonly protocols?: readonly StandardProtocol[];
  /** Without them a series varies by its seed alone: in a small game, a random move may already lose. */
  readonly openings?: Openings<P>;
  /** Goes with `rules`. */
  rulesPicture?(): Picture;
  /** The whole game up to this position, for replays, if a picture a move would not do it justice. */
  film?(position: P): Iterable<{ readonly picture: Picture; readonly milliseconds: number }>;
  /** A legal move, from any spelling that people use. Otherwise throws a `Refusal` saying why. */
  readMove?(position: P, text: string, actor?: Actor): Move;
  /** The move as people write it, such as `Nf3`. Called before the move is made. */
  nameMove?(position: P, move: Move): string;
  /** For a game whose moves are named in words: `nameMove` in a form that can be translated. */
  sayMove?(position: P, move: Move): Text;
  /** Tells of a move that "NAME played MOVE" would not suit, such as a pass. Called before it is made. */
  announceMove?(position: P, move: Move, name: Text): Text | undefined;
  /** True of a written move that only settles the score, and so adds nothing to a game's length. */
  isCounting?(written: string): boolean;
  /** Reads what `writePosition` writes, or throws a `Refusal`. By default, the moves so far. */
  readPosition?(text: string, options: Options): P;
  writePosition?(position: P): string;
  /** Options that a position to analyse gives away, such as its board's size. Given ones override them. */
  impliedOptions?(text: string): Options;
  /** What a seat is called: "White", "X". */
  sideName?(position: P, seat: Seat): Text;
  /** Buttons and menus for the seats to act, at a draft that may be any string. */
  controls?(position: P, draft: string): ControlRow[];
  /** By default, the diagram. It should show coordinates and the last move. */
  picture?(position: P, look: Look<Move>): Picture;
  /** The picture's alt text. */
  describe?(position: P, look?: Look<Move>): Text;
  /** What the board does not show of how the game was set up, and a challenged member should know. */
  terms?(position: P): Text | undefined;
  /** A remark under the board, such as "Check." */
  remark?(position: P): Text | undefined;
  /** Why the position is won or lost, for `/analyze`. */
  explain?(position: P): Text | undefined;
}

type Defaulted =
  | "rulesVersion"
  | "options"
  | "readMove"
  | "nameMove"
  | "readPosition"
  | "sideName"
  | "controls"
  | "picture"
  | "describe";

/** A game with its defaults filled in by `defineGame`. */
export type CompleteGame<Move = unknown, P extends Position<Move> = Position<Move>> = Game<
  Move,
  P
> &
  Required<Pick<Game<Move, P>, Defaulted>>;
