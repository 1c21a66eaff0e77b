import type { Preset } from "../learning/names.js";
import { classic } from "./classic/index.js";
import type { Method } from "./learner.js";
import { tuned } from "./tuned/index.js";

export const METHODS: Readonly<Record<Preset, Method>> = { tuned, classic };
