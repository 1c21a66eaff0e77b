import { setTimeout as sleep } from "node:timers/promises";
import { auditMoves, readMatches } from "./support/audit.js";
import { auditBoards } from "./support/audit-boards.js";
import { answerFindings, fillHouse, HOUSE_FLAGS, type HouseSize } from "./support/full-house.js";
import { eventually, ON_DISCORD } from "./support/processes.js";
import { atLeast, figure, none, type Trial, timed, under } from "./support/trial.js";

const WITHIN_MS = 5000;

export const restart: Trial<HouseSize & { before: number; after: number }> = {
  about: "a process killed under load is answering again within 5 s",
  flags: {
    ...HOUSE_FLAGS,
    before: { usual: 40, about: "seconds of clicks before the kill" },
    after: { usual: 40, about: "seconds of clicks after the restart" },
  },

  async run(flags, setting) {
    const { discord, crowd, store, startBot } = await fillHouse(flags, setting);
    const first = await startBot().says(ON_DISCORD);
    const playing = crowd.play(flags.rate, () => !first.alive);
    await eventually(() => crowd.acknowledged.length > 0 || !first.alive, 30);
    await sleep(flags.before * 1000);
    await first.stop("SIGKILL");
    await eventually(() => !discord.server.connected);

    const second = startBot();
    const { startedAt } = second;
    // Discord passes clicks on from the moment that a session begins, ready or not.
    await eventually(() => discord.server.connected || !second.alive);
    const connectedAt = performance.now();
    await crowd.play(flags.rate, () => performance.now() - connectedAt > flags.after * 1000);
    await playing;
    if (!second.alive) return [none("Crashes", [second.lines.join("\n")])];
    const peak = second.memory("VmHWM");

    const clicks = crowd.clicks.filter(({ sentAt }) => sentAt >= connectedAt);
    // A click on a board that the kill left behind is rightly told that it has moved on.
    const counted = clicks.filter(({ told }) => !/moved on|is over|already been/.test(told ?? ""));
    const answeredAt = counted.map(
      ({ sentAt, afterMs = Infinity }) => sentAt + afterMs - startedAt,
    );
    const boards = await auditBoards(discord, store, "newest");
    await second.stop("SIGTERM");
    const matches = await readMatches(store);
    return [
      figure("Live games", matches.filter(({ result }) => !result).length),
      figure("Start to Discord's session, ms", connectedAt - startedAt),
      ...timed(
        under("Start to the first answer, ms", Math.min(...answeredAt), WITHIN_MS),
        atLeast("Clicks from the session's start", counted.length, 0.95 * flags.rate * flags.after),
        ...answerFindings(counted, startedAt, false),
      ),
      figure("Clicks on a board that the kill left behind", clicks.length - counted.length),
      figure("Peak memory, MB", peak),
      ...auditMoves(crowd.acknowledged, matches),
      ...boards,
      none("Discord's rules broken", discord.brokenRules),
      none("Faults logged", [...first.complaints, ...second.complaints]),
    ];
  },
};
