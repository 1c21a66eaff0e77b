import type { Rule } from "../../games/gomoku/rule.js";
import { isPoint } from "../../games/stones/grid.js";
import { beginsWith } from "../history.js";
import { GOMOCUP_RULES, gomokuGrid, readGomocupPoint, writeGomocupPoint } from "../stones.js";
import { type Connection, type Driver, START_UP_MS } from "./driver.js";

/** What an engine may say at any time, none of which is a move. */
const REMARK = /^(MESSAGE|DEBUG|ERROR|UNKNOWN|SUGGEST|OK)\b/i;
const OWN_STONE = 1;
const THEIR_STONE = 2;

export async function connectGomocup({ engine, options }: Connection): Promise<Driver> {
  let grid = gomokuGrid({});
  /** The stones that the engine has on its board, in the order they were played. */
  let known: readonly string[] = [];

  function askingFor(stones: readonly string[]): string[] {
    if (stones.length === 0 && known.length === 0) return ["BEGIN"];
    const points = stones.map((stone) => writeGomocupPoint(grid, stone));
    if (stones.length === known.length + 1 && beginsWith(stones, known)) {
      return [`TURN ${points.at(-1)}`];
    }
    const owner = (ply: number): number => ((stones.length - ply) % 2 ? THEIR_STONE : OWN_STONE);
    return ["BOARD", ...points.map((point, ply) => `${point},${owner(ply)}`), "DONE"];
  }

  return {
    farewell: "END",
    async newGame(gameOptions) {
      grid = gomokuGrid(gameOptions);
      known = [];
      engine.send(`START ${grid.size}`);
      await engine.expect("OK", START_UP_MS, (line) => /^OK\b/i.test(line) || undefined);
      const rule = GOMOCUP_RULES[(gameOptions.rule ?? "freestyle") as Rule];
      const settings = { timeout_match: 0, rule, ...options };
      engine.send(...Object.entries(settings).map(([key, value]) => `INFO ${key} ${value}`));
    },
    async move({ moves, movetime, graceMs }) {
      const stones = moves.filter(isPoint);
      engine.send(
        `INFO timeout_turn ${movetime}`,
        "INFO time_left 2147483647",
        ...askingFor(stones),
      );
      const answer = await engine.expect("a move", movetime + graceMs, (line) =>
        REMARK.test(line) ? undefined : line,
      );
      const move = readGomocupPoint(grid, answer) ?? answer;
      known = [...stones, move];
      return { move };
    },
  };
}
