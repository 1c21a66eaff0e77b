import { setTimeout as sleep } from "node:timers/promises";
import type { Random } from "../../src/core/random.js";
import {
  type Control,
  controlsOf,
  type Discord,
  type Interaction,
  type Message,
  shownBy,
} from "./discord.js";
import { Hands } from "./hands.js";
import type { Table, User } from "./tables.js";

/** One command or press. `afterMs` is absent if Discord's three seconds passed without an answer. */
export interface Click {
  readonly sentAt: number;
  readonly afterMs?: number;
  /** What the member was told in private, as when something is refused. */
  readonly told?: string;
}

/** A move that a member pressed, and was answered with a later board. */
export interface Acknowledged {
  readonly matchId: string;
  readonly revision: number;
  readonly move: string;
}

interface Choice {
  readonly control: Control;
  readonly label: string;
  /** `m` and a move, or `d` and the next set of controls. */
  readonly tap: string;
}

/** Somebody who has picked up a piece puts it down after about this many clicks of others. */
const HALF_MADE_MOVES = 20;
/** In each game in real time. */
const ORDERS_A_SECOND = 0.5;

function choicesOn(board: Message): Choice[] {
  const taps = controlsOf(board).filter((each) => /:tap\|/.test(each.custom_id) && !each.disabled);
  const choices = taps.flatMap((control) => {
    const items = control.options ?? [
      { label: control.label ?? "", value: control.custom_id.split("|").slice(4).join("|") },
    ];
    return items.map(({ label, value }) => ({ control, label, tap: value }));
  });
  const onward = choices.filter(({ tap }) => tap !== "d" && tap !== "mpass");
  return onward.length > 0 ? onward : choices;
}

/** Members who know only what Discord shows them, and press its controls at random. */
export class Crowd {
  readonly clicks: Click[] = [];
  readonly #moves: [Acknowledged, Interaction][] = [];
  readonly #busy = new Set<Table>();
  readonly #midMove: Table[] = [];
  readonly #battles: readonly Table[];
  readonly #hands: Hands;

  /** `resigning` is the share of turns on which a member gives up. */
  constructor(
    private readonly discord: Discord,
    private readonly tables: readonly Table[],
    private readonly random: Random,
    private readonly resigning: number,
  ) {
    this.#battles = tables.filter(({ realTime }) => realTime);
    this.#hands = new Hands(discord, random);
  }

  get acknowledged(): Acknowledged[] {
    return this.#moves.flatMap(([move, { shown }]) =>
      shown && shown.revision > move.revision ? move : [],
    );
  }

  /** Clicks at a steady rate until `over` says so. Only `mostUnanswered` waits for the bot. */
  async play(rate: number, over: () => boolean, mostUnanswered = Infinity): Promise<void> {
    const pending = new Set<Promise<unknown>>();
    for (let due = performance.now(); !over(); due += 1000 / rate) {
      await sleep(Math.max(0, due - performance.now()));
      if (pending.size >= mostUnanswered) continue;
      const click = this.#clickSomewhere(rate);
      pending.add(click);
      void click.then(() => pending.delete(click));
    }
    await Promise.all(pending);
  }

  #mostUrgent(rate: number): Table | undefined {
    const battles = this.#battles;
    const inBattle = this.random.float() < (battles.length * ORDERS_A_SECOND) / rate;
    if (inBattle) return this.random.pick(battles);
    return this.#midMove.length > HALF_MADE_MOVES ? this.#midMove.shift() : undefined;
  }

  async #clickSomewhere(rate: number): Promise<void> {
    const next = this.#mostUrgent(rate);
    const candidates = Array.from({ length: 20 }, () => this.random.pick(this.tables));
    for (const table of next ? [next, ...candidates] : candidates) {
      const sent = this.#busy.has(table) ? undefined : this.#actAt(table);
      if (!sent) continue;
      this.#busy.add(table);
      const { sentAt, answer, replies } = await sent;
      const told = replies.find(
        (reply) => reply.onlyFor && reply.attachments.length === 0,
      )?.content;
      this.clicks.push({ sentAt, afterMs: answer?.afterMs, told });
      this.#busy.delete(table);
      return;
    }
  }

  /** Does nothing while the table's bot is thinking. */
  #actAt(table: Table): Promise<Interaction> | undefined {
    const { server, boards, newest } = this.discord;
    const board = boards.get(newest.get(table.members[0].username) ?? "");
    const offers = (label: string): boolean =>
      board !== undefined && controlsOf(board).some((control) => control.label === label);
    if (!board || offers("Rematch")) {
      return server.commands.has(table.game) ? this.#begin(table) : undefined;
    }
    if (/challenges you/.test(board.content))
      return server.press(table.members[1], board, "Accept");
    if (table.realTime) return this.#hands.act(table, board);
    const choices = choicesOn(board);
    if (choices.length === 0) return undefined;
    const member =
      table.members.find(({ username }) => board.content.includes(`**${username}** to move`)) ??
      table.members[table.bot ? 0 : this.random.below(2)];
    if (offers("Resign") && this.random.float() < this.resigning) {
      return server.press(member, board, "Resign");
    }
    return this.#tap(table, member, board, this.random.pick(choices));
  }

  #begin({ members, game, options, bot, channelId }: Table): Promise<Interaction> {
    const against = bot ? { bot } : { opponent: members[1] };
    return this.discord.server.command(members[0], game, { ...options, ...against }, { channelId });
  }

  async #tap(table: Table, member: User, board: Message, choice: Choice): Promise<Interaction> {
    const before = shownBy(board);
    const interaction = await this.discord.press(member, board, choice.control, choice.label);
    if (choice.tap.startsWith("d")) this.#midMove.push(table);
    else if (before) this.#moves.push([{ ...before, move: choice.tap.slice(1) }, interaction]);
    return interaction;
  }
}
