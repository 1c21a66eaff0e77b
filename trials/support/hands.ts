import type { Random } from "../../src/core/random.js";
import {
  type Control,
  controlsOf,
  type Discord,
  type Interaction,
  type Message,
  shownBy,
} from "./discord.js";
import type { Table, User } from "./tables.js";

const named =
  (handler: string) =>
  (control: Control): boolean =>
    control.custom_id.includes(`:${handler}|`) && !control.disabled;

/** Plays games in real time, whose players each open a private hand and give their orders there. */
export class Hands {
  readonly #opened = new Map<User, Interaction>();

  constructor(
    private readonly discord: Discord,
    private readonly random: Random,
  ) {}

  async act({ members, bot }: Table, board: Message): Promise<Interaction> {
    const { discord, random } = this;
    const member = members[bot ? 0 : random.below(2)];
    const [hand] = this.#opened.get(member)?.replies ?? [];
    // The bot removes a member's hand when it deals them another.
    const controls = discord.server.messages.has(hand?.id)
      ? controlsOf(hand).filter((each) => each.custom_id.includes(`|${shownBy(board)?.matchId}`))
      : [];
    const control = controls.find(named("ready")) ?? random.pick(controls.filter(named("order")));
    if (control) return discord.press(member, hand, control);
    const opening = await discord.press(member, board, controlsOf(board).filter(named("hand"))[0]);
    this.#opened.set(member, opening);
    return opening;
  }
}
