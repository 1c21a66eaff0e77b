// A discord.js bot with a command of its own, and Goldstone's games beside it.
// Run it with: DISCORD_TOKEN=… node examples/bot.js
import { Client, Events, GatewayIntentBits } from "discord.js";
import { createArcade } from "goldstone";
import { attachDiscord } from "goldstone/discord";

const { DISCORD_API, DISCORD_TOKEN } = process.env;
const rest = DISCORD_API ? { api: DISCORD_API } : {};
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest });

client.once(Events.ClientReady, async ({ application }) => {
  await application.commands.create({ name: "ping", description: "The bot's own command" });
});
client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.commandName === "ping") await interaction.reply("pong");
});

const arcade = await createArcade({
  store: "sqlite://games.sqlite",
  ownGames: [new URL("./nim.js", import.meta.url)],
});
const goldstone = attachDiscord(arcade, client);

arcade.on("end", async ({ guildId, game, winner, reason }) => {
  const [leader] = await arcade.leaderboard({ guildId, game, limit: 1 });
  console.log(`${game}: ${winner ?? "nobody"} won (${reason}). ${leader?.name ?? "Nobody"} leads.`);
});

for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, async () => {
    await arcade.drain();
    await client.destroy();
  });
}

await client.login(DISCORD_TOKEN);
await goldstone.ready;
console.log("Ready.");
