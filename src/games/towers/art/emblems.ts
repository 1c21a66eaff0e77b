import {
  block,
  dome,
  dot,
  line,
  mirrored,
  oval,
  patch,
  polygon,
  rod,
  type Sprite,
} from "./shapes.js";

export const GUARD: Sprite = {
  name: "guard",
  size: 72,
  figure: [
    polygon("stone", -30, -12, 30, -12, 38, 46, -38, 46),
    patch("rubble", 18, -10, 28, -10, 35, 44, 22, 44),
    polygon("team", 0, -49, 16, -28, 42, -10, -42, -10, -16, -28),
    patch("light", -1, -43, -14, -26, -32, -13, -14, -13),
  ],
};

/** The keep, under the goldstone that it guards. */
export const KEEP: Sprite = {
  name: "keep",
  size: 96,
  figure: [
    mirrored(block("stone", 24, -8, 20, 48), polygon("team", 34, -34, 48, -7, 20, -7)),
    block("stone", -26, -8, 52, 52),
    dome("team", 0, -6, 27, 24),
    polygon("gold", 0, -49, 12, -36, 0, -20, -12, -36),
    dot("white", -3, -38, 2.5),
    dome("earth", 0, 44, 9, 13),
  ],
};

export const RUIN: Sprite = {
  name: "ruin",
  size: 64,
  figure: [
    polygon("rubble", -40, 36, -36, -6, -22, 4, -14, -14, 2, 10, 20, 2, 36, 14, 40, 36),
    polygon("stone", -30, 44, -24, 24, -4, 26, -2, 44),
    polygon("dark", 10, 44, 26, 22, 46, 42),
  ],
};

export const HOURGLASS: Sprite = {
  name: "hourglass",
  size: 26,
  figure: [
    patch("white", -30, -42, 30, -42, 6, 0, 30, 42, -30, 42, -6, 0),
    patch("gold", 0, 10, 24, 40, -24, 40),
    line("steel", 10, -34, -44, 34, -44),
    line("steel", 10, -34, 44, 34, 44),
  ],
};

export const BOLT: Sprite = {
  name: "bolt",
  size: 30,
  figure: [polygon("gold", 18, -48, -32, 10, -4, 10, -16, 48, 32, -12, 4, -12)],
};

export const PLAYING_CARD: Sprite = {
  name: "playing card",
  size: 22,
  figure: [block("stone", -32, -44, 64, 88), patch("team", 0, -28, 20, 0, 0, 28, -20, 0)],
};

export const SPARK: Sprite = {
  name: "spark",
  size: 18,
  figure: [polygon("gold", 0, -48, 13, -13, 48, 0, 13, 13, 0, 48, -13, 13, -48, 0, -13, -13)],
};

export const HEART: Sprite = {
  name: "heart",
  size: 20,
  figure: [mirrored(dot("pink", 21, -16, 25)), patch("pink", -42, -2, 0, -16, 42, -2, 0, 44)],
};

export const SWORD: Sprite = {
  name: "sword",
  size: 20,
  figure: [line("steel", 18, -34, 34, 36, -36), line("gold", 14, -36, 2, -2, 36)],
};

/** Marks a card that can hit fliers. */
export const SKYWARD: Sprite = {
  name: "skyward",
  size: 24,
  figure: [
    oval("ice", 0, 0, 46),
    rod("team", 9, 0, 28, 0, -6),
    polygon("team", 0, -36, 24, -2, -24, -2),
  ],
};
