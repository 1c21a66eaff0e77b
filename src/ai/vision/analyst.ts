import type { Text } from "../../core/text.js";
import type { Position, Seat } from "../../games/position.js";
import type { Picture } from "../../render/picture.js";
import type { Screenshot } from "../../render/screenshot.js";

export interface Report {
  readonly text: Text;
  readonly picture: Picture;
  readonly alt: Text;
}

/** Answers `/analyze` for a game that is explained from its picture, not by a line of best play. */
export interface Analyst<P extends Position = Position> {
  /** Tells nothing that the viewer's picture does not show. Null stands for the public. */
  ofPosition(position: P, viewer: Seat | null): Report;
  /** Undefined if the screenshot holds no whole picture of its game. */
  ofScreenshot(screenshot: Screenshot): Report | undefined;
}
