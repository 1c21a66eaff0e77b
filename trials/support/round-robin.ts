import { isDeepStrictEqual } from "node:util";
import { parse } from "csv-parse/sync";
import type { Match } from "../../src/arena/match.js";
import type { User } from "../../test/support/discord/records.js";
import { counted, recount } from "../../test/support/recount.js";
import type { Discord, Message } from "./discord.js";
import { eventually } from "./processes.js";

/** One guild's tournament among bots, run and read through Discord as its organiser would. */
export class RoundRobin {
  readonly #channelId: string;
  readonly #organiser: User;

  constructor(
    private readonly discord: Discord,
    private readonly guildId: string,
    private readonly bots: readonly string[],
  ) {
    this.#channelId = discord.server.addChannel({ guildId }).id;
    this.#organiser = discord.server.member("organiser", { manager: true });
  }

  get isOver(): boolean {
    const messages: Message[] = this.discord.server.shown(this.#channelId);
    return messages.some(({ content }) => content.includes("final standings"));
  }

  async begin(game: string, movetime: number): Promise<void> {
    await this.#ask("create", { game, movetime, format: "round-robin", games: 2 });
    await this.#ask("join", { bot: this.bots.join(",") });
    await this.#ask("start", {});
  }

  /** How the exported standings differ from a recount of the stored games, which must be all there. */
  async faultsBy(everyMatch: readonly Match[]): Promise<string[]> {
    if (!this.isOver) return [`The tournament of ${this.guildId} never ended.`];
    const games = everyMatch
      .filter(({ guildId }) => guildId === this.guildId)
      .map(({ seats, result }) => {
        const [first, second] = seats.map((player) => `${player?.name}`);
        const points = [0, 1].map((seat) =>
          result?.winner === null ? 1 : result?.winner === seat ? 2 : 0,
        );
        return {
          first,
          second,
          points,
          round: [first, second].sort().join(),
          whole: !result?.void,
        };
      });
    const due = this.bots.flatMap((a) =>
      this.bots.flatMap((b) => (a === b ? [] : `${a}-${b} true`)),
    );
    const played = games.map(({ first, second, whole }) => `${first}-${second} ${whole}`);
    const [{ bytes = new Uint8Array() }] = (await this.#ask("export", { what: "standings" }))
      .attachments;
    const exported = counted(this.bots, parse(Buffer.from(bytes), { bom: true, columns: true }));
    const compared = [
      [played.sort(), due.sort()],
      [exported, recount(this.bots, games)],
    ];
    return compared
      .filter(([found, wanted]) => !isDeepStrictEqual(found, wanted))
      .map((pair) => `${this.guildId}: ${pair.map((each) => JSON.stringify(each)).join(", not ")}`);
  }

  async #ask(action: string, options: object): Promise<Message> {
    const where = { channelId: this.#channelId };
    const { replies } = await this.discord.server.command(
      this.#organiser,
      `tournament ${action}`,
      options,
      where,
    );
    const answer = (): Message | undefined => replies.find(({ content }) => content.length > 1);
    await eventually(answer, 60);
    const message = answer();
    if (!message) throw new Error(`/tournament ${action} got no answer.`);
    return message;
  }
}
