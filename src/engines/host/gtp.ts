import { Refusal } from "../../core/refusal.js";
import { clipped, plain, type Text } from "../../core/text.js";
import { handicapStones, rulesOf } from "../../games/go/rules.js";
import { pointOf } from "../../games/go/vertex.js";
import { GO_COLUMNS, Grid, isPoint } from "../../games/stones/grid.js";
import { Forfeit } from "../contestant.js";
import { beginsWith } from "../history.js";
import { say } from "../messages.js";
import { type Connection, type Driver, START_UP_MS } from "./driver.js";

function refusal(command: string, reply: string): Text {
  return say("refusedCommand", {
    command: { code: command },
    reply: { code: clipped(reply, 200) },
  });
}

export async function connectGtp({ engine, options, untimed }: Connection): Promise<Driver> {
  let rules = rulesOf({});
  /** The `play` arguments that have led to the engine's board. */
  let known: readonly string[] = [];
  let seconds = 0;

  function attempt(command: string, limitMs = START_UP_MS): Promise<string> {
    engine.send(command);
    return engine.expect(`an answer to ${command}`, limitMs, (line) =>
      /^[=?]/.test(line) ? line : undefined,
    );
  }

  async function ask(command: string, limitMs?: number): Promise<string> {
    const reply = await attempt(command, limitMs);
    if (reply.startsWith("=")) return reply.slice(1).trim();
    throw new Forfeit("crash", plain(refusal(command, reply)));
  }

  function colourAt(ply: number): string {
    return (ply + Math.sign(rules.handicap)) % 2 === 0 ? "black" : "white";
  }

  async function clearBoard(): Promise<void> {
    const { size, komi } = rules;
    for (const command of [`boardsize ${size}`, "clear_board", `komi ${komi}`]) await ask(command);
    const grid = new Grid(size, GO_COLUMNS);
    const stones = handicapStones(rules).map((vertex) => grid.name(pointOf(grid, vertex)));
    if (stones.length > 0) await ask(`set_free_handicap ${stones.join(" ")}`);
    known = [];
  }

  /** GTP counts in whole seconds, so a fraction is rounded up and the engine may use it all. */
  async function allow(movetime: number): Promise<number> {
    const wanted = Math.ceil(movetime / 1000);
    if (!untimed && wanted !== seconds) await attempt(`time_settings 0 ${wanted} 1`);
    seconds = wanted;
    return wanted * 1000;
  }

  await ask("protocol_version");
  for (const [name, value] of Object.entries(options)) {
    const command = `${name} ${value}`.trim();
    const reply = await attempt(command);
    if (reply.startsWith("?")) throw new Refusal(refusal(command, reply));
  }

  return {
    farewell: "quit",
    newGame(given) {
      rules = rulesOf(given);
      return clearBoard();
    },
    async move({ moves, movetime, graceMs }) {
      const plays = moves
        .filter((move) => isPoint(move) || move === "pass")
        .map((move, ply) => `${colourAt(ply)} ${move}`);
      const colour = colourAt(plays.length);
      if (!beginsWith(plays, known)) await clearBoard();
      for (const play of plays.slice(known.length)) await ask(`play ${play}`);
      const allowed = await allow(movetime);
      const answer = (await ask(`genmove ${colour}`, allowed + graceMs)).toUpperCase();
      const move = answer === "PASS" ? "pass" : answer;
      known = [...plays, `${colour} ${move}`];
      return { move: answer === "RESIGN" ? null : move };
    },
  };
}
