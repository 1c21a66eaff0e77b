import type { Brush, Picture, Rectangle, Stamp } from "../../../render/picture.js";
import { letter } from "../../../render/theme.js";
import type { Point } from "../rules/field.js";

/** White bold figures around a point. Copying them is quicker than shaping them again. */
export function stampText(stamp: Stamp, text: string, at: Point, size: number): void {
  const part: Picture = {
    width: 2 * size,
    height: 2 * size,
    paint: (brush) => letter(brush, text, size, 1.07 * size, { size, bold: true }),
  };
  stamp(`towers text ${text} ${size}`, part, at.x - size, at.y - size);
}

export function fillBox(brush: Brush, box: Rectangle, colour: string, rounding = 0): void {
  brush.fillStyle = colour;
  if (rounding === 0) {
    brush.fillRect(box.x, box.y, box.width, box.height);
    return;
  }
  brush.beginPath();
  brush.roundRect(box.x, box.y, box.width, box.height, rounding);
  brush.fill();
}

export function grown({ x, y, width, height }: Rectangle, by: number): Rectangle {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function boxAround({ x, y }: Point, width: number, height = width): Rectangle {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function segment(brush: Brush, from: Point, to: Point, colour: string, width: number): void {
  brush.beginPath();
  brush.moveTo(from.x, from.y);
  brush.lineTo(to.x, to.y);
  brush.strokeStyle = colour;
  brush.lineWidth = width;
  brush.stroke();
}
