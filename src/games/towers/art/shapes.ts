import type { Brush, Picture, Stamp } from "../../../render/picture.js";
import type { Seat } from "../../position.js";
import type { Point } from "../rules/field.js";
import { PAINTS, type Paint, TEAMS } from "./palette.js";

/** One stroke of a figure, in a square from −50 to 50 with y running down. */
type Shape = (brush: Brush, colours: Readonly<Record<Paint, string>>) => void;
export type Figure = readonly Shape[];

const SQUARE = 100;
const OUTLINE = 4.5;
/** Room around a figure for its outline. */
const BLEED = 2;

/** `points` are x, y, x, y… */
function trace(brush: Brush, points: readonly number[]): void {
  brush.beginPath();
  for (let at = 0; at < points.length; at += 2) brush.lineTo(points[at], points[at + 1]);
}

function filled(paint: Paint, outlined: boolean, path: (brush: Brush) => void): Shape {
  return (brush, colours) => {
    path(brush);
    brush.closePath();
    brush.fillStyle = colours[paint];
    brush.fill();
    brush.strokeStyle = colours.ink;
    brush.lineWidth = OUTLINE;
    if (outlined) brush.stroke();
  };
}

export function polygon(paint: Paint, ...points: number[]): Shape {
  return filled(paint, true, (brush) => trace(brush, points));
}

/** A polygon with no outline. */
export function patch(paint: Paint, ...points: number[]): Shape {
  return filled(paint, false, (brush) => trace(brush, points));
}

export function block(paint: Paint, x: number, y: number, width: number, height: number): Shape {
  return polygon(paint, x, y, x + width, y, x + width, y + height, x, y + height);
}

export function oval(
  paint: Paint,
  x: number,
  y: number,
  wide: number,
  tall = wide,
  tilt = 0,
): Shape {
  return filled(paint, true, (brush) => {
    brush.beginPath();
    brush.ellipse(x, y, wide, tall, tilt, 0, 2 * Math.PI);
  });
}

/** The upper half of an oval. */
export function dome(paint: Paint, x: number, y: number, wide: number, tall: number): Shape {
  return filled(paint, true, (brush) => {
    brush.beginPath();
    brush.ellipse(x, y, wide, tall, 0, Math.PI, 2 * Math.PI);
  });
}

export function dot(paint: Paint, x: number, y: number, radius: number): Shape {
  return filled(paint, false, (brush) => {
    brush.beginPath();
    brush.arc(x, y, radius, 0, 2 * Math.PI);
  });
}

export function line(paint: Paint, width: number, ...points: number[]): Shape {
  return (brush, colours) => {
    trace(brush, points);
    brush.strokeStyle = colours[paint];
    brush.lineWidth = width;
    brush.stroke();
  };
}

/** A line with an outline. */
export function rod(paint: Paint, width: number, ...points: number[]): Shape {
  return together(line("ink", width + 2 * OUTLINE - 2, ...points), line(paint, width, ...points));
}

function together(...shapes: Shape[]): Shape {
  return (brush, colours) => {
    for (const shape of shapes) shape(brush, colours);
  };
}

/** The shapes, and their reflection from left to right. */
export function mirrored(...shapes: Shape[]): Shape {
  const half = together(...shapes);
  const flip: Shape = (brush) => brush.scale(-1, 1);
  return together(half, flip, half, flip);
}

/** Paints a figure in a square of this many pixels. */
export function paintFigure(
  brush: Brush,
  figure: Figure,
  seat: Seat,
  at: Point,
  size: number,
): void {
  brush.save();
  brush.translate(at.x, at.y);
  brush.scale(size / SQUARE, size / SQUARE);
  brush.lineJoin = "round";
  brush.lineCap = "round";
  together(...figure)(brush, { ...PAINTS, ...TEAMS[seat] });
  brush.restore();
}

/** A figure at an even size, under a name of its own. */
export interface Sprite {
  readonly name: string;
  readonly figure: Figure;
  readonly size: number;
}

export function stampSprite(stamp: Stamp, sprite: Sprite, seat: Seat, at: Point): void {
  const { name, figure, size } = sprite;
  const half = size / 2 + BLEED;
  const part: Picture = {
    width: 2 * half,
    height: 2 * half,
    paint: (brush) => paintFigure(brush, figure, seat, { x: half, y: half }, size),
  };
  stamp(`towers ${name} ${size} ${seat}`, part, at.x - half, at.y - half);
}
