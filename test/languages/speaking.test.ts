import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { servePlayground } from "../../src/chat/web/index.js";
import { createArcade } from "../../src/index.js";
import { labels, until } from "../support/discord/host.js";
import { openDiscord, privateReason } from "../support/discord/table.js";
import { MemoryAdapter } from "../support/memory-adapter.js";
import { openTerminal } from "../support/terminal.js";

vi.mock("node:fs", { spy: true });

async function terminal(test, options = {}) {
  const opened = await openTerminal({ games: ["tictactoe", "wythoff"], ...options });
  test.onTestFinished(() => opened.close());
  return opened;
}

describe("on Discord", () => {
  it("shows everyone the guild's language, and each member their own", async (test) => {
    const { server, bob, restart } = await openDiscord(test);
    const manager = server.member("manager", { manager: true, locale: "de" });
    await server.command(manager, "gameadmin language", { language: "fr" });
    const { original: board } = await server.command(manager, "tictactoe", { first: "me" });
    expect(board.content).toContain("À **manager** de jouer (X).");
    expect(labels(board)).toContain("Abandonner");
    expect(board.attachments[0].description).toContain("Morpion, 3 sur 3");

    const refusal = async (member) => privateReason(await server.press(member, board, "b2"));
    const app = (locale) => server.member("onlooker", { locale });
    expect(await refusal(app("es-419"))).toBe("No juegas en esta partida.");
    expect(await refusal(app("zh-CN"))).toBe("你不是本局的棋手。");
    expect(await refusal(app("en-GB"))).toBe("You are not playing in this game.");
    for (const unknown of ["ja", "zh-TW"]) {
      expect(await refusal(app(unknown))).toBe("Vous ne jouez pas dans cette partie.");
    }

    await server.command(bob, "language", { language: "pt-BR" });
    await restart();
    expect(await refusal(bob)).toBe("Você não joga nesta partida.");
    await server.command(bob, "language", { language: "auto" });
    expect(await refusal(bob)).toBe("You are not playing in this game.");

    await server.press(manager, board, "b2");
    await until(() => board.content.includes("medium (bot) a joué"));
  });

  it("keeps a private message in its reader's language when it is pressed after a restart", async (test) => {
    const { server, restart } = await openDiscord(test);
    const manager = server.member("manager", { manager: true, locale: "de" });
    const { original: question } = await server.command(manager, "gameadmin reset");
    await restart();
    await server.press(manager, question, "Abbrechen");
    expect(question.content).toBe("Nichts wurde geändert.");
  });

  it("plays in a direct message in the member's language, the bot's replies included", async (test) => {
    const { server } = await openDiscord(test);
    const member = server.member("player", { locale: "es-ES" });
    const where = { channelId: server.addChannel({ guildId: null }).id };
    const options = { piles: "20,9", first: "me" };
    const { original: board } = await server.command(member, "wythoff", options, where);
    const { answer } = await server.command(
      member,
      "move",
      { move: "ambos" },
      { ...where, focused: "move" },
    );
    expect(answer.data.choices[0]).toEqual({ name: "1 de ambos (1,1)", value: "1,1" });
    await server.press(member, board, "1 de A; quedan 19 y 9");
    await until(() => /medium \(bot\) jugó \*\*\d+ de /.test(board.content));
  });

  it("draws a board's captions, and its replay's, in the guild's language", async (test) => {
    const { server, ann, bob } = await openDiscord(test, { games: ["go"] });
    const manager = server.member("manager", { manager: true });
    const { original: board } = await server.command(ann, "go", { opponent: bob, first: "me" });
    await server.press(bob, board, "Accept");
    await server.command(ann, "move", { move: "D4" });
    const pictures = async (language) => {
      await server.command(manager, "gameadmin language", { language });
      const drawn = async (path) => {
        const { original } = await server.command(ann, path);
        return until(() => original.attachments[0]?.bytes.toString("base64"));
      };
      return [await drawn("game show"), await drawn("game replay")];
    };
    const all = [await pictures("en"), await pictures("zh-CN"), await pictures("en")];
    expect(new Set(all.flat()).size).toBe(4);
  });

  it("describes commands in each locale, and registers again when a wording changes", async (test) => {
    const table = await openDiscord(test, {
      messages: { fr: { "matches.moveOption": "Votre coup" } },
    });
    const move = () => table.server.commands.get("move");
    expect(move().description_localizations).toEqual({
      "zh-CN": "输入一步棋",
      "es-ES": "Escribe una jugada",
      "es-419": "Escribe una jugada",
      fr: "Saisir un coup",
      de: "Einen Zug eingeben",
      "pt-BR": "Digite um lance",
    });
    expect(move().options[0].description_localizations.fr).toBe("Votre coup");
    await table.restart(undefined, async () => {
      move().options[0].description_localizations.fr = "Un ancien texte";
    });
    expect(move().options[0].description_localizations.fr).toBe("Votre coup");
  });
});

describe("in the terminal", () => {
  it("plays by translated buttons, and takes what they say as a move", async (test) => {
    const { ask, say } = await terminal(test);
    for (const [code, accept, taken] of [
      ["zh-CN", "接受", "player1 走了 2 颗（两堆）。"],
      ["es", "Aceptar", "player1 jugó 2 de ambos."],
      ["fr", "Accepter", "player1 a joué 2 de chaque."],
      ["de", "Annehmen", "player1 hat 2 von beiden gespielt."],
      ["pt-BR", "Aceitar", "player1 jogou 2 de ambas."],
    ]) {
      await say(`/gameadmin language ${code}`, "/wythoff piles:3,5 opponent:player2 first:me");
      const [{ buttons }] = (await say(`player2: press ${accept}`)).slice(-1);
      const label = buttons.find((each) => each.startsWith("2") && taken.includes(each));
      expect(await ask(`/move ${label}`)).toContain(taken);
      await say("/game resign");
    }
  });

  it("finds a button that is typed without its accents", async (test) => {
    const { ask } = await terminal(test, { games: ["chess"] });
    const challenge = ["/chess opponent:player2 first:me", "player2: press aceptar"];
    expect(
      await ask("/gameadmin language es", ...challenge, "press peon e2", "press e4"),
    ).toContain("jugó e4");
    expect(
      await ask("/gameadmin language fr", "/tournament create chess", "press s'inscrire"),
    ).toContain("1 participant");
  });

  it("refuses an unreadable line in the speaker's language", async (test) => {
    const { ask } = await terminal(test);
    expect(await ask("Ann: /language DE")).toContain("auf Deutsch");
    expect(await ask("Ann: press nothing")).toBe("Es gibt keinen Button nothing.");
    expect(await ask("Bob: press nothing")).toBe("There is no button nothing.");
  });

  it("apologises even when the member's choice cannot be read, and does not forget it", async (test) => {
    const first = await terminal(test);
    await first.ask("/language fr");
    await first.close();
    const { ask, store, errors } = await terminal(test, { store: first.store });
    store.before = (_operation, key) =>
      key.includes(":languages:") && Promise.reject(new Error("down"));
    expect(await ask("/language")).toContain("Something went wrong");
    expect(errors[0].message).toBe("down");
    store.before = () => {};
    expect(await ask("/language")).toContain("Français");
  });

  it("reads a language's file only when it is first used", async (test) => {
    const read = () =>
      vi
        .mocked(readFileSync)
        .mock.calls.flatMap(([path]) => /languages.([\w-]+)\.json$/.exec(`${path}`)?.[1] ?? []);
    vi.mocked(readFileSync).mockClear();
    const { say } = await terminal(test);
    await say("/tictactoe", "/rules tictactoe", "/language");
    expect(read()).toEqual([]);
    await say("/language es", "/rules tictactoe");
    expect(read()).toEqual(["es"]);
  });
});

it("speaks to each user of the playground in their language", async (test) => {
  const arcade = await createArcade({ store: new MemoryAdapter(), games: ["tictactoe"] });
  const { url, close } = await servePlayground(arcade, { port: 0 });
  test.onTestFinished(() => close().then(() => arcade.close()));
  const send = (path, line) =>
    fetch(url + path, { method: "POST", body: new URLSearchParams({ user: "player1", line }) });
  for (const line of [
    "/gameadmin language es",
    "/language de",
    "/tictactoe first:me",
    "/nothing",
  ]) {
    await send("command", line);
  }
  expect((await (await send("complete", "/mov")).json())[0].detail).toBe("Einen Zug eingeben");
  let page = "";
  for await (const chunk of (await fetch(`${url}events?user=player1`)).body.pipeThrough(
    new TextDecoderStream(),
  )) {
    page += chunk;
    if (page.includes("\n\n")) break;
  }
  const [board, refusal] = JSON.parse(/^data: (.*)$/m.exec(page)[1]).slice(-2);
  expect(board.html).toMatch(/lang="es".*Le toca a .*alt="Tres en raya.*>Abandonar</s);
  expect(refusal.html).toMatch(/lang="de".*Nur du kannst das sehen.*Den Befehl/s);
});

describe("a host's wordings", () => {
  it("replace any message, in a language that ships or in a new one", async (test) => {
    const moves = { one: "{{count}} ruch", few: "{{count}} ruchy", other: "{{count}} ruchów" };
    const { ask, say } = await terminal(test, {
      messages: {
        en: { "arena.notAPlayer": "Hands off!" },
        pt_br: { "arena.notAPlayer": "Tira a mão!" },
        pl: { "matches.moveCount": moves },
      },
    });
    await say(
      "/tictactoe opponent:player2 first:me",
      "player2: press Accept",
      "press b2",
      "player2: press a1",
    );
    expect(await ask("player3: press c3")).toBe("Hands off!");
    expect(await ask("player3: /language pt-BR", "player3: press c3")).toBe("Tira a mão!");
    expect(await ask("player3: /language de", "player3: press c3")).toContain("nicht mit");
    expect(await ask("/language pl", "/game list")).toMatch(/player1 vs player2.*2 ruchy/);
  });

  it.for([
    [{ fr: { "matches.acept": "Oui" } }, /fr, matches\.acept: there is no such message/],
    [{ de: { "matches.played": "{{spieler}}" } }, /matches\.played.*\{\{spieler\}\}.*\{\{name\}\}/],
    [{ en: { "matches.accept": " " } }, /en, matches\.accept: it must be some text/],
    [{ en: { "matches.points": { one: "A point" } } }, /matches\.points.*plural forms/],
    [{ French: {} }, /French: write a language's code/],
    [{ "matches.accept": "Yes" }, /matches\.accept: write a language's code/],
  ])("are refused at start-up if wrong: %j", async ([messages, cause]) => {
    await expect(createArcade({ store: new MemoryAdapter(), games: [], messages })).rejects.toThrow(
      cause,
    );
  });
});

it("shares nothing between two arcades in one process", async (test) => {
  const [one, other] = await Promise.all([
    terminal(test, {
      messages: { fr: { "matches.accept": "Chiche" }, en: { "matches.accept": "Go" } },
    }),
    terminal(test),
  ]);
  const challenge = async ({ say }) =>
    (await say("/tictactoe opponent:player2 first:me")).at(-1).buttons[0];
  await one.say("/gameadmin language fr", "/language de", "/gameadmin cooldown 1h");
  expect(await Promise.all([challenge(one), challenge(other)])).toEqual(["Chiche", "Accept"]);
  expect(await other.ask("/language")).toContain("follow your app");
  await one.say("player2: press Chiche", "press b2", "player2: press a1", "player2: /game resign");
  const table = ({ arcade }) => arcade.leaderboard({ guildId: "local", game: "tictactoe" });
  expect([(await table(one)).length, await table(other), other.ends]).toEqual([2, [], []]);

  await one.close();
  await other.say("/game resign", "/gameadmin language fr");
  expect(await challenge(other)).toBe("Accepter");
  expect(await other.ask("/wythoff first:them")).toContain("a joué");
});
