import type { CardId } from "../rules/cards.js";
import {
  block,
  dome,
  dot,
  type Figure,
  line,
  mirrored,
  oval,
  patch,
  polygon,
  rod,
  type Sprite,
} from "./shapes.js";

// Each has an outline of its own, so that they are told apart when too small for detail.

const WARDEN: Figure = [
  mirrored(block("iron", 5, 30, 15, 16)),
  polygon("team", -28, -6, 28, -6, 23, 34, -23, 34),
  line("gold", 6, -21, 22, 21, 22),
  rod("wood", 6, 35, 32, 35, -22),
  block("steel", 22, -42, 26, 22),
  mirrored(oval("light", 29, 4, 11)),
  polygon("steel", -27, -34, -19, -44, 7, -44, 15, -34, 15, 0, -27, 0),
  line("ink", 6, -19, -24, 7, -24),
  line("ink", 6, -6, -24, -6, -9),
];

const LANCER: Figure = [
  polygon(
    "white",
    -34,
    46,
    -36,
    4,
    -24,
    -26,
    -14,
    -46,
    -4,
    -30,
    12,
    -24,
    38,
    2,
    32,
    16,
    20,
    18,
    4,
    6,
    16,
    46,
  ),
  polygon("team", -46, 30, -48, -6, -36, -32, -18, -42, -20, -18, -26, 6, -24, 30),
  polygon("team", -40, 26, 14, 26, 20, 47, -42, 47),
  line("team", 7, 24, -8, 14, 10),
  dot("ink", 2, -13, 4.5),
  polygon("gold", -6, -29, 46, -47, 12, -17),
];

const MOTH: Figure = [
  mirrored(
    oval("light", 21, 22, 19, 14, 0.9),
    polygon("team", 3, -8, 24, -32, 48, -35, 47, -8, 32, 9, 3, 9),
    oval("white", 30, -13, 9),
    dot("ink", 30, -13, 3.5),
    line("ink", 4, 3, -24, 7, -37, 15, -43),
  ),
  oval("stone", 0, 6, 8, 24),
  oval("stone", 0, -19, 9),
];

const PRISM: Figure = [
  mirrored(polygon("gold", 42, -17, 48, -5, 42, 7, 36, -5)),
  patch("team", 0, -48, 30, -6, 0, 48, -30, -6),
  patch("white", 0, -48, 0, 4, -30, -6),
  patch("light", 0, -48, 30, -6, 0, 4),
  patch("dark", 0, 4, 30, -6, 0, 48),
  line("ink", 5, 0, -48, 30, -6, 0, 48, -30, -6, 0, -48),
];

const MOLE: Figure = [
  oval("fur", 0, 8, 29, 32),
  dome("team", 0, -12, 31, 30),
  rod("team", 5, -35, -11, 35, -11),
  oval("gold", 0, -28, 9),
  mirrored(dot("ink", 13, 2, 4)),
  oval("pink", 0, 12, 9, 7),
  polygon("earth", -48, 44, -38, 26, -18, 30, 0, 26, 18, 30, 38, 26, 48, 44),
  mirrored(oval("pink", 27, 27, 10, 8)),
];

const GUNNER: Figure = [
  block("ink", -26, 34, 10, 11),
  block("ink", -4, 34, 10, 11),
  oval("team", -11, 18, 26, 22),
  oval("skin", -11, -12, 17),
  dot("ink", -16, -9, 3.5),
  dot("ink", -3, -9, 3.5),
  polygon("team", -46, -34, -26, -30, -11, -47, 4, -30, 24, -34, 12, -18, -34, -18),
  rod("wood", 10, -26, 24, -4, 16),
  polygon("gold", -8, 9, 24, 7, 47, -8, 47, 36, 24, 22, -8, 22),
];

const ARCHER: Figure = [
  polygon("team", -16, -8, -42, 45, 10, 45),
  polygon("team", -26, -48, 2, -22, 2, -2, -16, 6, -36, -6),
  oval("skin", -13, -13, 11),
  dot("ink", -9, -14, 3.5),
  line("white", 3.5, 14, -44, 2, 6, 14, 46),
  rod("wood", 6, 14, -44, 29, -28, 36, 0, 29, 30, 14, 46),
  rod("white", 3, -8, 10, 38, 3),
  polygon("flame", 36, -7, 49, 1, 38, 12),
];

const SHADE: Figure = [
  mirrored(polygon("steel", 30, 14, 46, -26, 44, 16)),
  polygon(
    "night",
    0,
    -48,
    20,
    -34,
    27,
    -6,
    32,
    46,
    16,
    33,
    0,
    47,
    -16,
    33,
    -32,
    46,
    -27,
    -6,
    -20,
    -34,
  ),
  polygon("team", -28, -4, 0, 2, 28, -4, 29, 12, 0, 30, -29, 12),
  mirrored(patch("white", 3, -16, 19, -25, 16, -11)),
];

const ANT: Figure = [
  mirrored(
    line("ink", 8, 0, -2, 28, -10, 42, -24),
    line("ink", 8, 0, 2, 44, 8),
    line("ink", 8, 0, 6, 28, 22, 38, 42),
    line("ink", 7, 8, -34, 22, -47),
  ),
  oval("team", 0, 26, 21, 22),
  oval("dark", 0, -2, 13),
  oval("team", 0, -25, 18, 16),
  dot("light", -6, 22, 7),
];

const TORTOISE: Figure = [
  mirrored(oval("olive", 33, -18, 13, 9, -0.6), oval("olive", 31, 35, 13, 9, 0.6)),
  oval("olive", 0, -34, 13, 14),
  mirrored(dot("ink", 6, -38, 2.8)),
  oval("dark", 0, 9, 38, 36),
  dot("team", 0, 9, 30),
  mirrored(
    line("ink", 3, 9, -6, 18, -21),
    line("ink", 3, 18, 9, 37, 9),
    line("ink", 3, 9, 24, 18, 39),
  ),
  polygon("light", -9, -6, 9, -6, 18, 9, 9, 24, -9, 24, -18, 9),
];

const TURRET: Figure = [
  polygon("wood", -34, 14, 34, 14, 45, 45, -45, 45),
  line("earth", 5, -30, 20, 36, 40),
  line("earth", 5, 30, 20, -36, 40),
  polygon("iron", -6, -14, 28, -46, 45, -28, 12, 4),
  rod("gold", 4, 27, -45, 44, -27),
  dome("team", -4, 16, 33, 38),
  oval("white", -4, 0, 7),
];

const WASP: Figure = [
  mirrored(oval("white", 27, -16, 23, 13, -0.5)),
  polygon("ink", -6, 32, 6, 32, 0, 49),
  oval("team", 0, 12, 21, 26),
  line("gold", 8, -15, 4, 15, 4),
  line("gold", 8, -13, 21, 13, 21),
  oval("team", 0, -25, 16),
];

const METEOR: Figure = [
  polygon("flame", -36, -6, 2, -40, 0, -24, 46, -47, 26, -2, 42, -4, 8, 36),
  patch("gold", -22, -6, 28, -29, 8, 22),
  oval("earth", -15, 16, 28),
  dot("wood", -24, 8, 7),
  dot("wood", -6, 24, 9),
];

const HAIL: Figure = [
  oval("steel", -26, -16, 19, 16),
  oval("steel", 26, -16, 19, 16),
  oval("white", 0, -23, 25, 23),
  mirrored(polygon("ice", 28, 6, 38, 19, 28, 34, 18, 19)),
  polygon("ice", 0, 16, 11, 31, 0, 48, -11, 31),
];

function sprite(name: string, figure: Figure, size = 46): Sprite {
  return { name, figure, size };
}

/** Each card's figure, at its size on the field. */
export const SPRITES: Readonly<Record<CardId, Sprite>> = {
  warden: sprite("warden", WARDEN),
  lancer: sprite("lancer", LANCER, 48),
  moth: sprite("moth", MOTH, 54),
  prism: sprite("prism", PRISM, 48),
  mole: sprite("mole", MOLE, 44),
  gunner: sprite("gunner", GUNNER),
  archer: sprite("archer", ARCHER),
  shade: sprite("shade", SHADE),
  ants: sprite("ants", ANT, 26),
  tortoise: sprite("tortoise", TORTOISE, 60),
  meteor: sprite("meteor", METEOR, 56),
  turret: sprite("turret", TURRET, 48),
  wasps: sprite("wasps", WASP, 32),
  hail: sprite("hail", HAIL, 56),
};
