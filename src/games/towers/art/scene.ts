import type { Brush, Stamp } from "../../../render/picture.js";
import type { Seat } from "../../position.js";
import type { Battle } from "../rules/battle.js";
import type { Point } from "../rules/field.js";

/** A frame that is being painted. */
export interface Scene {
  readonly brush: Brush;
  readonly stamp: Stamp;
  readonly battle: Battle;
  readonly viewer: Seat | null;
  /** Where a point of the field is in the frame. */
  at(point: Point): Point;
}
