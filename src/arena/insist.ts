import { Refusal } from "../core/refusal.js";
import { type Background, backoff } from "./background.js";

/** Nobody is there to ask again, so work that meets a fault is repeated until it is done. */
export async function insist(
  background: Background,
  work: () => Promise<void>,
  failures = 0,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof Refusal) return;
    if (failures === 0) background.report(error);
    background.later(backoff(failures + 1), () => insist(background, work, failures + 1));
  }
}
