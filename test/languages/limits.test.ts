import { afterAll, describe, expect, it } from "vitest";
import { BUILT_IN_GAMES, catalogEntry } from "../../src/catalog.js";
import { discordCommands } from "../../src/chat/discord/index.js";
import { discordMarkup } from "../../src/chat/discord/markup.js";
import { Names } from "../../src/chat/discord/names.js";
import { LANGUAGE_CODES, shippedWordings } from "../../src/core/phrasebook.js";
import { plain, write } from "../../src/core/text.js";
import { SEATS } from "../../src/games/position.js";
import { publicLook } from "../../src/games/setup.js";
import { createArcade } from "../../src/index.js";
import { inScenes } from "../games/scenes.js";
import { commandFaults } from "../support/discord/limits.js";
import { MemoryAdapter } from "../support/memory-adapter.js";

const arcade = await createArcade({ store: new MemoryAdapter() });
afterAll(() => arcade.close());

const languages = LANGUAGE_CODES.map((code) => arcade.phrasebook.language(code));
const markup = discordMarkup(new Names(arcade.commands, {}));

/** The adapter would cut these short, so they are measured before it does. */
function overlong(texts, limit, written = plain) {
  return languages
    .flatMap((language) => texts.map((text) => written(text, language)))
    .filter(({ length }) => length > limit);
}

const descriptions = ({ description, options = [], subcommands = [] }) => [
  description,
  ...[...options, ...subcommands].flatMap(descriptions),
];

describe("in every language, Discord has room for", () => {
  it("every command and its descriptions", () => {
    expect(overlong(arcade.commands.flatMap(descriptions), 100)).toEqual([]);
    expect(discordCommands(arcade).flatMap(commandFaults)).toEqual([]);
  });

  it("every game's rules, and the engines' protocol", async () => {
    const desk = arcade.connect({ frameMs: 0 });
    const member = { id: "1", name: "player1" };
    const requests = [
      ...BUILT_IN_GAMES.map((game) => ({ path: ["rules"], args: { game } })),
      { path: ["engine", "protocol"], args: {} },
    ];
    const texts = [];
    for (const request of requests) {
      const reply = async ({ text }) => `${texts.push(text)}`;
      await desk.handle({ guildId: "1", channelId: "1", member, ...request }, { reply });
    }
    expect(texts.filter((text) => plain(text).length > 300)).toHaveLength(requests.length);
    expect(overlong(texts, 2000, (text, language) => write(text, markup, language))).toEqual([]);
  });

  it.for(BUILT_IN_GAMES)("the controls and alt text of %s, which stay distinct", async (id) => {
    const game = await catalogEntry(id).game();
    await inScenes(game, 6, ({ setup, position }) => {
      const hands = SEATS.map((seat) => game.secrets?.controls(position, seat, false) ?? []);
      const kit = game.secrets?.kit?.controls(position, 0, "") ?? [];
      const rows = [game.controls(position, ""), kit, ...hands].flat();
      const menus = rows.filter((row) => "items" in row);
      const buttons = rows.filter((row) => !("items" in row)).flat();
      const items = menus.flatMap((menu) => menu.items.map(({ label }) => label));
      const labels = buttons.map(({ label }) => label);
      expect([
        overlong(labels, 80),
        overlong(items, 100),
        overlong(
          menus.map(({ placeholder }) => placeholder),
          150,
        ),
        overlong([game.describe(position, publicLook(setup.options))], 1024),
      ]).toEqual([[], [], [], []]);
      const distinct = languages.map(
        (language) => new Set([...labels, ...items].map((label) => plain(label, language))).size,
      );
      expect(new Set(distinct).size).toBe(1);
    });
  });

  it("any message that is a label's length in English", () => {
    const short = [...shippedWordings("en")].filter(([, { length }]) => length <= 30);
    const translated = LANGUAGE_CODES.map(shippedWordings).flatMap((wordings) =>
      short.map(([key]) => wordings.get(key)),
    );
    expect(translated.filter(({ length }) => length > 80)).toEqual([]);
  });
});
