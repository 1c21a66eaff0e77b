// A discord.js bot that adds Goldstone, and prints its time and memory after each step.
import { Client } from "discord.js";

const [store, games] = process.argv.slice(2);
const marks = {};
function mark(step) {
  const { user, system } = process.cpuUsage();
  const [ms, cpuMs] = [performance.now(), (user + system) / 1000];
  marks[step] = { ms, cpuMs, mb: process.memoryUsage.rss() / 1e6 };
}

const client = new Client({ intents: [] });
mark("the host, with discord.js");
const { createArcade } = await import("../../dist/index.js");
mark("importing goldstone");
const arcade = await createArcade({ store, games: games?.split(",") });
mark("createArcade");
const { attachDiscord } = await import("../../dist/chat/discord/index.js");
attachDiscord(arcade, client);
mark("attachDiscord, with its import");
console.log(JSON.stringify(marks));
await arcade.close();
