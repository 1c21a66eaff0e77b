import type { Awakening } from "./awakening.js";
import type { Background } from "./background.js";
import type { Conductor } from "./conductor.js";
import type { Match } from "./match.js";

/** One conductor for each live match. */
export class Conductors {
  readonly #byMatch = new Map<string, Conductor>();
  /** The conductors of restored matches, until they first follow them. */
  readonly #asleep = new Set<Conductor>();

  constructor(
    private readonly appoint: (match: Match) => Conductor,
    private readonly awakening: Awakening,
    private readonly background: Background,
  ) {}

  get size(): number {
    return this.#byMatch.size;
  }

  /** A match that is first met as it is `restored` waits its turn. */
  follow(match: Match, restored: boolean): void {
    const known = this.#byMatch.get(match.id);
    const conductor = known ?? this.appoint(match);
    if (match.status === "over") this.#byMatch.delete(match.id);
    else this.#byMatch.set(match.id, conductor);
    if (restored && !known) {
      this.#asleep.add(conductor);
      this.awakening.match(match, () => this.#asleep.delete(conductor) && conductor.follow(match));
    } else {
      this.#asleep.delete(conductor);
      // One match that cannot be followed must not hold up its guild's others.
      this.background.run(Promise.try(() => conductor.follow(match)));
    }
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#byMatch.values()].map((each) => each.close()));
  }
}
