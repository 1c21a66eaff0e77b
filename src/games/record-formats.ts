import { z } from "zod";
import { Refusal } from "../core/refusal.js";
import { catalogue, clipped, type Text } from "../core/text.js";
import type { CompleteGame, GameRecord, RecordFormat } from "./game.js";
import { SEATS } from "./position.js";
import { playTyped, readSetup, replay } from "./setup.js";

const say = catalogue("records", {
  damaged: "This record is damaged: {{cause}}",
  badGame: "Game {{number}}: {{cause}}",
  afterTheEnd: "it goes on after the game is over.",
});

const fileSchema = z.object({
  format: z.literal(1),
  game: z.string(),
  games: z
    .array(
      z.object({
        setup: z.object({
          options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
          position: z.string().optional(),
          seed: z.int(),
        }),
        moves: z.array(z.string()),
        players: z.tuple([z.string(), z.string()]),
        outcome: z
          .object({
            winner: z.literal([0, 1]).nullable(),
            reason: z.string().max(100),
            margin: z.number().optional(),
          })
          .nullable(),
        date: z.number().optional(),
        event: z.string().optional(),
        round: z.number().optional(),
      }),
    )
    .min(1, "it holds no game"),
});

function parsed(file: Uint8Array): z.infer<typeof fileSchema> {
  try {
    return fileSchema.parse(JSON.parse(new TextDecoder().decode(file)));
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    const cause = issue ? `${issue.path.join(".")}: ${issue.message}` : (error as Error).message;
    throw new Refusal(say("damaged", { cause: cause.replace(/\s+/g, " ").slice(0, 200) }));
  }
}

function checked(game: CompleteGame, record: GameRecord, index: number): GameRecord {
  try {
    const setup = { ...record.setup, options: readSetup(game, record.setup.options, 0).options };
    const position = replay(game, setup, []);
    const moves = record.moves.map((text) => {
      if (position.outcome()) throw new Refusal(say("afterTheEnd"));
      return playTyped(game, position, text);
    });
    return { ...record, setup, moves };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(say("badGame", { number: index + 1, cause: error.reason }));
  }
}

/** A game's standard format, or JSON for a game that has none. */
export function recordFormatOf(game: CompleteGame): RecordFormat {
  return (
    game.records ?? {
      extension: "json",
      recognises: (file) =>
        /^\s*\{[\s\S]*?"game"\s*:\s*"([^"]*)"/
          .exec(new TextDecoder().decode(file))?.[1]
          .trim()
          .toLowerCase() === game.id,
      read: async (file) => parsed(file).games.map((record, index) => checked(game, record, index)),
      write: async (games) => `${JSON.stringify({ format: 1, game: game.id, games }, null, 2)}\n`,
    }
  );
}

/** A record's players. One that its file does not name is called by its side. */
export function playerNames(game: CompleteGame, { setup, players }: GameRecord): Text[] {
  const start = replay(game, setup, []);
  return SEATS.map((seat) =>
    /^\??$/.test(players[seat]) ? game.sideName(start, seat) : clipped(players[seat], 64),
  );
}
