import { fileURLToPath } from "node:url";

export const PROGRAM = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** Without the caller's token or settings, so that it reaches no real chat or store. */
export const PROGRAM_ENV = { PATH: process.env.PATH };
