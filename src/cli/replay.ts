import type { Command } from "commander";
import { joined, plain } from "../core/text.js";
import { readUserFile, writeUserFile } from "../engines/user-file.js";
import { whole } from "./flags.js";

interface Flags {
  gif?: string;
  number: number;
  json?: boolean;
}

async function run(file: string, flags: Flags): Promise<void> {
  const { BUILT_IN_GAMES } = await import("../catalog.js");
  const { outcomeText } = await import("../commands/matches/wording.js");
  const { playerNames } = await import("../games/record-formats.js");
  const { publicLook, replay } = await import("../games/setup.js");
  const { numbered, readRecords } = await import("../jobs/read-records.js");
  const { game, source, records } = await readRecords(BUILT_IN_GAMES, await readUserFile(file));
  for (const record of records) {
    const { setup, moves, outcome } = record;
    const end = replay(game, setup, moves);
    const position = game.writePosition?.(end) ?? moves.join(" ");
    if (flags.json) {
      console.log(JSON.stringify({ game: game.id, moves, position }));
    } else {
      const names = playerNames(game, record);
      const title = [`${game.id}: `, joined(names, " vs "), `, ${moves.length} plies`];
      const heading = joined([title, outcome !== null && outcomeText(game, outcome, names)], ". ");
      const diagram = game.diagram(end, { ...publicLook(setup.options), over: outcome !== null });
      console.log(`${plain(heading).replace(/\p{Cc}/gu, " ")}\n${diagram}\n`);
    }
  }
  if (flags.gif === undefined) return;
  const { animate } = await import("../jobs/animate.js");
  const chosen = numbered(records, flags.number);
  await writeUserFile(
    flags.gif,
    await animate({ ...chosen, game: source, over: chosen.outcome !== null }),
  );
}

export function addReplayCommand(program: Command): void {
  program
    .command("replay")
    .description("read a PGN, SGF or exported JSON file, and check every game in it")
    .argument("<file>")
    .option("--gif <out>", "also write a game as an animation")
    .option("--number <n>", "which game to animate", whole(1), 1)
    .option("--json", "print {game, moves, position} for each game")
    .action(run);
}
