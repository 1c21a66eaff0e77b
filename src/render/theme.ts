import type { Brush } from "./picture.js";

/** Colours that all pictures share. The accents stay distinct under colour blindness. */
export const THEME = {
  background: "#1e2129",
  panel: "#2b303b",
  line: "#454c5c",
  ink: "#f2f4f8",
  faintInk: "#aab2c3",
  gold: "#f2b63c",
  blue: "#56b4e9",
  red: "#ef6a4c",
  green: "#2fbf8f",
} as const;

export interface Lettering {
  readonly size: number;
  readonly color?: string;
  readonly bold?: boolean;
  readonly align?: "left" | "center" | "right";
}

export function fontOf({ size, bold }: Lettering): string {
  return `${size}px ${bold ? "InterBold" : "Inter"}, Hanzi`;
}

/** Writes a line of Inter, centred on x, y unless aligned otherwise. */
export function letter(brush: Brush, text: string, x: number, y: number, style: Lettering): void {
  brush.font = fontOf(style);
  brush.fillStyle = style.color ?? THEME.ink;
  brush.textAlign = style.align ?? "center";
  brush.textBaseline = "middle";
  brush.fillText(text, x, y);
}

export function disc(brush: Brush, x: number, y: number, radius: number, color: string): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, 2 * Math.PI);
  brush.fillStyle = color;
  brush.fill();
}

export function ring(
  brush: Brush,
  { x, y }: { readonly x: number; readonly y: number },
  radius: number,
  width: number,
  color: string,
): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, 2 * Math.PI);
  brush.lineWidth = width;
  brush.strokeStyle = color;
  brush.stroke();
}
