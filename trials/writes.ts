import { MemoryAdapter } from "../test/support/memory-adapter.js";
import { openTerminal } from "../test/support/terminal.js";
import { type Story, stories } from "./support/stories.js";
import { atLeast, type Finding, none, type Trial } from "./support/trial.js";

/** `landed`: the write goes through, but is reported as failed. `outage`: every later one fails too. */
const FAILURES = ["refused", "landed", "outage"] as const;

interface Failure {
  readonly kind: (typeof FAILURES)[number];
  /** Counted from 1, among writes and deletions. */
  readonly write: number;
}

interface Telling {
  readonly outcome: string;
  readonly writes: number;
  readonly faults: string[];
}

const MOST_DEEDS = 50;
/** A bot that tries again without a pause would keep an outage from ever reaching its restart. */
const MOST_WRITES = 1000;
const APOLOGY = /went wrong|failed/;

/** Plays a story through. Once the failure has struck, the bot is restarted on what is left. */
async function tell(story: Story, folder: string, failure?: Failure): Promise<Telling> {
  const store = new MemoryAdapter();
  let [writes, restarted] = [0, false];
  const struck = (): boolean => writes >= (failure?.write ?? Infinity) && !restarted;
  store[failure?.kind === "landed" ? "after" : "before"] = (operation: string, key: string) => {
    // Pulses go by the clock and not by the story, so they are not counted.
    if (operation === "get" || key.includes(":pulse:")) return;
    if (++writes > MOST_WRITES) return;
    if (struck() && (writes === failure?.write || failure?.kind === "outage")) {
      throw new Error("The store is down.");
    }
  };

  const open = () => openTerminal({ store, folder, games: [story.game] });
  let chat = await open();
  const [acknowledged, faults] = [new Set<string>(), [] as string[]];
  for (let deeds = 0; deeds < MOST_DEEDS; deeds++) {
    const deed = await story.next(chat);
    if (!deed) break;
    const { line, once = line } = deed;
    if (acknowledged.has(once)) faults.push(`"${once}" was acknowledged, and then lost`);
    const answers: { text: string }[] = await chat.say(line);
    if (!answers.some(({ text }) => APOLOGY.test(text))) acknowledged.add(once);
    if (!struck()) continue;
    await chat.close();
    restarted = true;
    chat = await open();
  }
  const counted = writes;
  if (writes > MOST_WRITES) faults.push("it tried again and again without a pause");
  const outcome = JSON.stringify(await story.outcome(chat));
  await chat.close();
  return { outcome, writes: counted, faults: [...faults, ...chat.errors.map(String)] };
}

async function failEachWrite(
  name: string,
  story: Story,
  folder: string,
  stride: number,
): Promise<Finding[]> {
  const undisturbed = await tell(story, folder);
  const faults = [...undisturbed.faults];
  if (!story.proof.test(undisturbed.outcome)) faults.push(`Undisturbed: ${undisturbed.outcome}`);
  let [cases, runs] = [0, 0];
  for (const kind of FAILURES) {
    for (let write = 1; write <= undisturbed.writes; write++) {
      if (cases++ % stride > 0) continue;
      const { outcome, faults: others } = await tell(story, folder, { kind, write });
      const differs =
        outcome === undisturbed.outcome ? [] : [`${outcome}, not ${undisturbed.outcome}`];
      faults.push(
        ...[...others, ...differs].slice(0, 1).map((fault) => `Write ${write} ${kind}: ${fault}`),
      );
      runs++;
    }
  }
  return [
    atLeast(`${name}: writes`, undisturbed.writes, 2),
    atLeast(`${name}: runs with a failure`, runs, 1),
    none(`${name}: runs with another outcome`, faults),
  ];
}

export const writes: Trial<{ only: string; stride: number; episodes: number }> = {
  about: "failing the store at each write in turn changes no outcome",
  flags: {
    only: { usual: "", about: "game, tournament or training; by default, all three" },
    stride: { usual: 1, about: "try only one case in this many" },
    episodes: { usual: 100_000, about: "games of training, enough for a checkpoint" },
  },

  async run({ only, stride, episodes }, { folder, progress }) {
    const chosen = Object.entries(stories(episodes)).filter(([name]) => name.includes(only));
    const findings = [atLeast("Stories", chosen.length, 1)];
    for (const [name, story] of chosen) {
      progress(`Failing each write of the ${name}…`);
      findings.push(...(await failEachWrite(name, story, folder, stride)));
    }
    return findings;
  },
};
