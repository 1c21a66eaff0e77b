import { createCanvas, GlobalFonts } from "@napi-rs/canvas";
import { describe, expect, it } from "vitest";
import { audit } from "../../scripts/translations/audit.js";
import { drawnCharacters } from "../../scripts/translations/drawn.js";
import { currentEnglish } from "../../scripts/translations/english.js";
import { readTranslations } from "../../scripts/translations/files.js";
import { say } from "../../src/commands/matches/messages.js";
import { assetPath } from "../../src/core/assets.js";
import { LANGUAGE_CODES, Phrasebook, shippedWordings } from "../../src/core/phrasebook.js";
import { plain } from "../../src/core/text.js";

const book = new Phrasebook();
const inEach = (text) =>
  LANGUAGE_CODES.map((code) => plain(text, book.language(code)).replace(/\s/g, " "));

describe("the translations", () => {
  it("have every message, made from today's English, with its blanks and markup", async () => {
    const english = await currentEnglish();
    expect([...english.keys()]).toEqual(
      expect.arrayContaining(["chess.rules", "typed.givenTwice"]),
    );
    expect(audit(english, shippedWordings("en"), readTranslations())).toEqual([]);
  });

  const english = "Play **{{game}}** with `/move`.";
  it.for([
    ["missing", english, undefined],
    ["stale", "Play **{{game}}** by `/move`.", "Jouez à **{{game}}** avec `/move`."],
    ["wrong", english, "Jouez à **{{jeu}}** avec `/move`."],
    ["wrong", english, "Jouez à {{game}} avec `/move`."],
    ["wrong", english, "Jouez à **{{game}}** avec `/coup`."],
  ])("are reported when %s", ([fault, madeFrom, french]) => {
    const only = (wording) => new Map(wording ? [["a.b", wording]] : []);
    const faults = audit(only(english), only(madeFrom), new Map([["fr", only(french)]]));
    expect(faults).toEqual([expect.stringMatching(`^${fault} a.b`)]);
  });

  it("can be drawn in pictures with the fonts that ship", () => {
    const fonts = { Latin: "inter-latin-500-normal.woff2", Han: "captions-zh.woff2" };
    for (const [family, file] of Object.entries(fonts)) {
      GlobalFonts.registerFromPath(assetPath(`fonts/${file}`), family);
    }
    const drawn = (character, families = "Latin, Han") => {
      const brush = createCanvas(32, 32).getContext("2d");
      brush.font = `24px ${families}`;
      brush.fillText(character, 2, 26);
      return brush.getImageData(0, 0, 32, 32).data.join();
    };
    // One that neither font has comes out the same whichever is named: as a box, or in a system font.
    const lacking = (character) =>
      drawn(character) === drawn("\uE123") ||
      (/\p{sc=Han}/u.test(character) && drawn(character) === drawn(character, "Latin"));
    expect(lacking("龍")).toBe(true);
    expect(LANGUAGE_CODES.flatMap(drawnCharacters).filter(lacking)).toEqual([]);
  });
});

describe("each language", () => {
  it("has its own plurals", () => {
    const moves = (count) => inEach(say("moveCount", { count }));
    expect(moves(0).slice(0, 5)).toEqual(["0 moves", "0 步", "0 jugadas", "0 coup", "0 Züge"]);
    expect(moves(1)).toEqual(["1 move", "1 步", "1 jugada", "1 coup", "1 Zug", "1 lance"]);
    expect(moves(1.5).slice(0, 5)).toEqual([
      "1.5 moves",
      "1.5 步",
      "1,5 jugadas",
      "1,5 coup",
      "1,5 Züge",
    ]);
    expect(moves(1e6)[3]).toBe("1000000 coups");
  });

  it("has its own durations, lists and numbers", () => {
    const [en, zh, es, fr, de, pt] = inEach({ duration: 90_500_000 });
    expect([en, zh, es, fr, pt]).toEqual([
      "1d 1h",
      "1天 1小时",
      "1 día 1 h",
      "1 jour 1 h",
      "1 dia 1 h",
    ]);
    expect(de).toBe("1 Tag 1 Std.");
    expect([-5, 400, 59_999].map((duration) => plain({ duration }))).toEqual([
      "0s",
      "400ms",
      "59s",
    ]);
    expect(inEach({ list: ["a", "b", "c"] })).toEqual([
      ...["a, b and c", "a、b和c", "a, b y c"],
      ...["a, b et c", "a, b und c", "a, b e c"],
    ]);
    expect(inEach({ list: ["7", "8"], type: "or" })[2]).toBe("7 u 8");
    expect(inEach({ number: 20_000 })).toEqual([
      "20,000",
      "20,000",
      "20.000",
      "20 000",
      "20.000",
      "20.000",
    ]);
  });
});
