/** One figure of a trial. With an `aim`, it also decides whether the trial passed. */
export interface Finding {
  readonly what: string;
  readonly found: number | string;
  readonly aim?: string;
  readonly met: boolean;
  /** True if it says something only at full size, or on a quiet machine. */
  readonly timed?: boolean;
  /** Examples of what went wrong. */
  readonly details?: readonly string[];
}

export interface Flag<Value> {
  readonly usual: Value;
  readonly about: string;
}

/** What every trial is given besides its own flags. */
export interface Setting {
  readonly seed: number;
  /** The arguments to `node` that start the `goldstone` program. */
  readonly program: readonly string[];
  /** A scratch folder, which is removed afterwards. */
  readonly folder: string;
  /** Registers something to do when the trial ends, however it ends. */
  afterwards(cleanUp: () => unknown): void;
  progress(text: string): void;
}

export interface Trial<Flags> {
  readonly about: string;
  readonly flags: { readonly [Name in keyof Flags]: Flag<Flags[Name]> };
  run(flags: Flags, setting: Setting): Promise<Finding[]>;
}

const rounded = (value: number): number => Number(value.toFixed(1));

export function figure(what: string, found: number | string): Finding {
  return { what, found: typeof found === "number" ? rounded(found) : found, met: true };
}

export function under(what: string, found: number, limit: number): Finding {
  return { what, found: rounded(found), aim: `under ${rounded(limit)}`, met: found < limit };
}

/** Also keeps a trial from passing because nothing happened in it. */
export function atLeast(what: string, found: number, least: number): Finding {
  return { what, found: rounded(found), aim: `at least ${rounded(least)}`, met: found >= least };
}

export function none(what: string, faults: readonly string[]): Finding {
  const details = faults.slice(0, 5);
  return { what, found: faults.length, aim: "0", met: faults.length === 0, details };
}

export function timed(...findings: Finding[]): Finding[] {
  return findings.map((finding) => ({ ...finding, timed: true }));
}

/** The value that this share of the values does not exceed. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? Number.NaN;
}
