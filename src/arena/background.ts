interface Agenda {
  due: WeakMap<NodeJS.Timeout, () => void>;
}

/** The timer holds only the agenda, or it would keep a closed arcade in memory until it fired. */
function timerFor(agenda: Agenda, delay: number): NodeJS.Timeout {
  const timer: NodeJS.Timeout = setTimeout(() => agenda.due.get(timer)?.(), delay);
  return timer.unref();
}

/** Keeps hold of work that nobody awaits, so that its failure is reported and never unhandled. */
export class Background {
  readonly #running = new Set<Promise<void>>();
  readonly #closing = new AbortController();
  readonly #agenda: Agenda = { due: new WeakMap() };

  constructor(private readonly onError: (error: unknown) => unknown) {}

  /** Aborted once the arcade begins to close. Long work stops at it, and resumes after a restart. */
  get signal(): AbortSignal {
    return this.#closing.signal;
  }

  run(work: Promise<unknown>): void {
    const tracked: Promise<void> = work
      .then(undefined, (error) => this.report(error))
      .then(() => void this.#running.delete(tracked));
    this.#running.add(tracked);
  }

  /** Runs the work after a delay, unless cancelled or closed. Waiting does not count as running. */
  later(delay: number, work: () => Promise<unknown>): NodeJS.Timeout {
    const timer = timerFor(this.#agenda, delay);
    if (!this.signal.aborted) this.#agenda.due.set(timer, () => this.run(work()));
    return timer;
  }

  report(error: unknown): void {
    if (this.signal.aborted) return;
    Promise.try(() => this.onError(error)).catch((failure) => console.error(error, failure));
  }

  /** Resolves when nothing is running, including work that other work starts. */
  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }

  close(): void {
    this.#closing.abort();
    this.#agenda.due = new WeakMap();
  }
}

/** How long to wait after this many failures in a row. */
export function backoff(failures: number): number {
  return Math.min(30_000, 250 * 2 ** (failures - 1));
}
