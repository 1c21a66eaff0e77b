export const PAINTS = {
  ink: "#1d1b2a",
  white: "#ffffff",
  steel: "#cfd6e0",
  iron: "#596273",
  night: "#37304f",
  gold: "#ffd04a",
  flame: "#ff9430",
  ice: "#d6f6ff",
  skin: "#f7cfa6",
  pink: "#ff9db0",
  wood: "#b9824a",
  earth: "#74502f",
  fur: "#8d8496",
  stone: "#e4dcc8",
  rubble: "#a39c8c",
  olive: "#d7d98a",
} as const;

/** Blue and Red. The red leans to orange, which stays apart from blue under colour blindness. */
export const TEAMS = [
  { team: "#2472e8", light: "#9ccbff", dark: "#16429a" },
  { team: "#ee5226", light: "#ffbd94", dark: "#a32c12" },
] as const;

export const GROUND = {
  grass: "#9fca78",
  mown: "#97c370",
  tuft: "#7fae5c",
  path: "#cfd08f",
  water: "#5cc0cf",
  ripple: "#a5e3e8",
  bank: "#6f9f58",
  plank: "#d9ae72",
} as const;

export const SHADOW = "rgba(29, 27, 42, 0.25)";
export const ENERGY_COLOUR = "#3ddc97";

/** A fixed colour, or a shade of the team's. */
export type Paint = keyof typeof PAINTS | keyof (typeof TEAMS)[number];
