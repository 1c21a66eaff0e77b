// What it costs to ask a bot for a move, early and late in a game. `random` itself takes no time.
import { Pool } from "../../dist/jobs/pool.js";
import { median, timed } from "./figures.js";
import { randomGame } from "./inputs.js";
import { Child, PROGRAM } from "./program.js";

/** `ask` is called at each ply in turn. The early ones are timed second, on warm code. */
async function earlyAndLate({ moves }, samples, ask) {
  async function upTo(plies) {
    const times = [];
    for (let ply = 0; ply < plies; ply++) times.push(await timed(() => ask(moves.slice(0, ply))));
    return { ms: median(times.slice(-samples)) };
  }
  const late = await upTo(moves.length);
  return [await upTo(samples), late];
}

const AS_ENGINE = {
  chess: (moves) => [`position startpos moves ${moves.join(" ")}\ngo movetime 100`, /^bestmove/],
  go(moves) {
    const [last, next] = moves.length % 2 === 0 ? "wb" : "bw";
    const told = moves.length === 0 ? "boardsize 19" : `play ${last} ${moves.at(-1)}`;
    return [`${told}\ngenmove ${next}\n1 undo`, /^=1/];
  },
};

export async function machineMoves(games, samples, folder) {
  const [pool, rows] = [new Pool(), []];
  const towers = await randomGame("towers", {}, 100);
  for (const [job, played] of Object.entries({ ...games, "Towers, beat 50": towers })) {
    const { game, setup } = played;
    const question = { game: game.id, setup, bot: "random", seed: 1, movetime: 100 };
    const think = (moves) => pool.run("think", { ...question, moves }, "waiting", "local");
    rows.push([job, "a bot in the pool", await earlyAndLate(played, samples, think)]);
    if (!AS_ENGINE[game.id]) continue;
    const engine = new Child([PROGRAM, "engine", game.id, "--bot", "random"], folder);
    const ask = (moves) => {
      const [lines, answer] = AS_ENGINE[game.id](moves);
      return engine.lines.after(() => engine.write(lines), answer);
    };
    rows.push([job, "goldstone engine", await earlyAndLate(played, samples, ask)]);
    await engine.close();
  }
  await pool.close();
  return rows;
}
