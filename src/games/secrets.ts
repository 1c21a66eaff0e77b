import type { Text } from "../core/text.js";
import type { Picture } from "../render/picture.js";
import type { ControlRow } from "./controls.js";
import type { Position, Seat } from "./position.js";

/** Something that each player picks unseen before their first move, such as a deck. */
export interface Kit<P extends Position = Position> {
  /** The secret option, made with `forEachSide`, that holds it. */
  readonly option: string;
  /** For the button that leads to `controls`. */
  readonly label: Text;
  /** What there is to choose from. */
  picture(): Picture;
  describe(position: P, seat: Seat, draft: string): Text;
  /** A tap's `move` is the option's new value. The last row must leave room for a button. */
  controls(position: P, seat: Seat, draft: string): ControlRow[];
}

/**
 * For a game in which a seat knows what nobody else may. Each player gets a private message, their
 * hand, made of these and of the picture with them as `Look.viewer`. While the game lasts, its
 * moves, seed and secret options are shown to nobody. All else that the game says is public.
 */
export interface Secrets<P extends Position = Position> {
  /** Taps that stay good for as long as their move is legal. The last row must leave room for two buttons. */
  controls(position: P, seat: Seat, timed: boolean): ControlRow[];
  /** One line on what the seat is about to do. */
  remark(position: P, seat: Seat): Text;
  /** How to use the controls, shown before the first move. */
  readonly guide: Text;
  /** What the seat alone knows, in fixed-width text, to go with the public diagram. */
  diagram(position: P, seat: Seat): string;
  readonly kit?: Kit<P>;
}
