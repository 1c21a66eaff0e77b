// The four ways in, each a process of its own. All take the same commands, and feed back plain text.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { DiscordServer, TOKEN } from "./loopback.js";
import { Child, Feed, PROGRAM } from "./program.js";

const API_HOST = fileURLToPath(new URL("api-host.js", import.meta.url));

/** A message comes with what `press` needs in order to press its first button. */
function session(child, shown, { command, press }) {
  const pressFirst = (user, message, expected) => shown.after(() => press(user, message), expected);
  const ask = (user, name, options, expected) =>
    shown.after(() => command(user, name, options), expected);
  return {
    ...{ ask, pressFirst, usage: () => child.usage(), close: () => child.close() },
    /** Starts a game in which player1 moves first, against player2. */
    async begin(game, options) {
      const challenge = { ...options, opponent: "player2", first: "me" };
      const [, message] = await ask("player1", game, challenge, /challenges/);
      await pressFirst("player2", message, /player1 to move/);
    },
  };
}

function typed(name, options) {
  return [`/${name}`, ...Object.entries(options).map((pair) => pair.join(":"))].join(" ");
}

function jsonFeed(child) {
  const shown = new Feed();
  child.lines.on("text", (line) => {
    const { text = "", buttons, control = buttons?.[0] } = JSON.parse(line);
    shown.emit("text", text, control);
  });
  return shown;
}

export class WatchedDiscord extends DiscordServer {
  shown = new Feed();

  write(message, ...rest) {
    super.write(message, ...rest);
    setImmediate(() => this.shown.emit("text", message.content.replaceAll("**", ""), message));
    return message;
  }
}

export async function openDiscord(server, store, folder) {
  const args = [PROGRAM, "start", "--store", store, "--discord-api", server.api];
  const child = new Child(args, folder, { DISCORD_TOKEN: TOKEN });
  await child.lines.after(() => {}, /on Discord/);
  const members = Object.fromEntries(
    ["player1", "player2"].map((name) => [name, server.member(name, { manager: true })]),
  );
  const resolved = ([name, value]) => {
    if (name === "file") return [name, { name: basename(value), bytes: readFileSync(value) }];
    return [name, name === "opponent" ? members[value] : value];
  };
  return session(child, server.shown, {
    async command(user, path, options) {
      // At a first start, the commands are still being registered.
      while (!server.commands.has(path.split(" ")[0])) await sleep(10);
      const values = Object.fromEntries(Object.entries(options).map(resolved));
      await server.command(members[user], path, values);
    },
    press: (user, message) =>
      server.press(members[user], message, message.components[0].components[0].label),
  });
}

export async function openPlayground(store, folder) {
  const child = new Child([PROGRAM, "start", "--store", store, "--port", "0"], folder);
  const [greeting] = await child.lines.after(() => {}, /playground is at/);
  const [url] = /http:\S+\//.exec(greeting);
  const shown = new Feed();
  const { body } = await fetch(`${url}events?user=player1`);
  createInterface(Readable.fromWeb(body))
    .on("line", (line) => {
      const { id, html } = line.startsWith("data: {") ? JSON.parse(line.slice(6)) : {};
      const control = { messageId: id, pressed: /data-press="(.*?)"/.exec(html)?.[1] };
      if (html) shown.emit("text", html.replace(/<[^>]*>/g, ""), control);
    })
    // The stream is cut when the process is ended.
    .on("error", () => {});
  function submit(path, fields) {
    const form = new FormData();
    for (const [name, value] of Object.entries(fields)) if (value) form.set(name, value);
    return fetch(url + path, { method: "POST", body: form });
  }
  return session(child, shown, {
    command(user, name, { file: path, ...options }) {
      const file = path && new File([readFileSync(path)], basename(path));
      return submit("command", { user, line: typed(name, options), file });
    },
    press: (user, control) => submit("press", { user, ...control }),
  });
}

export async function openApi(store, folder) {
  const child = new Child([API_HOST, store], folder);
  return session(child, jsonFeed(child), {
    command: (user, command, options) => child.write(JSON.stringify({ user, command, options })),
    press: (user, control) => child.write(JSON.stringify({ user, control })),
  });
}

export async function openChat(store, folder) {
  const child = new Child([PROGRAM, "chat", "--json", "--store", store], folder);
  return session(child, jsonFeed(child), {
    command: (user, name, options) => child.write(`${user}: ${typed(name, options)}`),
    press: (user, label) => child.write(`${user}: press ${label}`),
  });
}
