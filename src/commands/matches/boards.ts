import type { Arena } from "../../arena/arena.js";
import { backoff } from "../../arena/background.js";
import type { Match } from "../../arena/match.js";
import { nextInSeries } from "../../arena/showdown.js";
import { routeToThread } from "../admin/threads.js";
import type { Posted } from "../chat.js";
import type { Chats } from "../chats.js";
import type { Context, PressContext } from "../command.js";
import { Screen } from "../screen.js";
import { boardView, passesUnseen } from "./board-view.js";
import { catchUpBoards } from "./catch-up.js";
import { say } from "./messages.js";

interface Board {
  readonly screen: Screen;
  match?: Match;
  /** Set from when the screen has moved until the match's record says so. */
  movedTo?: Posted;
  /** The place that is being saved, or waits to be tried again. */
  recording?: Posted;
}

type Stage = Pick<
  Match,
  "id" | "game" | "guildId" | "channelId" | "messageId" | "showdown" | "unwatched"
>;

function looksTheSame(match: Match, before: Match): boolean {
  const { revision, bottom, helped } = match;
  return (
    revision === before.revision &&
    bottom === before.bottom &&
    helped.length === before.helped.length
  );
}

/** Keeps every match's message showing what has been saved. A series shares one message. */
export class Boards {
  readonly #boards = new Map<string, Board>();

  constructor(
    private readonly arena: Arena,
    private readonly chats: Chats,
  ) {
    arena.on("saved", (match, before) => {
      if (!before || !(looksTheSame(match, before) || passesUnseen(arena, match, before)))
        this.#refresh(match);
    });
    catchUpBoards(arena, chats, (match) => this.#refresh(match));
  }

  /** Shows the match again, unless its message is already being kept up to date. */
  mend(match: Match): void {
    const board = this.#boards.get(match.showdown?.id ?? match.id);
    if (board) board.screen.mend();
    else if (!match.showdown) this.#refresh(match);
  }

  /** Where the board stands, which its match's record learns a moment later. */
  channelOf(match: Match): string {
    return (this.#boards.get(match.showdown?.id ?? match.id)?.screen ?? match).channelId;
  }

  #refresh(match: Match): void {
    const known = this.#boards.has(match.showdown?.id ?? match.id);
    if (match.unwatched && !match.messageId && !known) return;
    this.#show(this.#board(match), match);
  }

  /** Answers a request with the board in a new message, after doing something to the match. */
  repost(context: Context, stage: Stage, act: () => Promise<Match>): Promise<void> {
    context.gate.admitBoard(stage);
    const board = this.#board(stage);
    return board.screen.repost(context, async () => this.#adopt(board, await act()));
  }

  /** Answers a press by changing the board in place. A `draft` shows a half-made move. */
  update(
    context: PressContext,
    stage: Stage,
    act: () => Promise<Match>,
    draft?: string,
  ): Promise<void> {
    const board = this.#board(stage);
    return board.screen.update(context, async () => {
      const match = await act();
      this.#adopt(board, match);
      const current = board.match?.revision === match.revision;
      return draft && current ? boardView(this.arena, match, draft) : undefined;
    });
  }

  /** Gives a board its first frame, if no save has done so meanwhile. */
  #adopt(board: Board, match: Match): void {
    if (!board.match) this.#show(board, match);
  }

  #show(board: Board, match: Match): void {
    board.match = match;
    board.screen.show(() => boardView(this.arena, match));
    if (board.movedTo) this.#recordPlace(board, board.movedTo);
  }

  #recordPlace(board: Board, message: Posted, failures = 0): void {
    const { match } = board;
    board.movedTo = match?.messageId === message.messageId ? undefined : message;
    if (!match || !board.movedTo || match.status === "over") return;
    // A failed write has every board shown again, which must not set off the next one at once.
    if (board.recording === message) return;
    board.recording = message;
    const { background } = this.arena;
    const release = (): void => {
      if (board.recording === message) board.recording = undefined;
    };
    const saving = this.arena.send(match, { ...message, type: "place" });
    background.run(saving);
    saving.then(release, () =>
      background.later(backoff(failures + 1), async () => {
        release();
        if (board.movedTo) this.#recordPlace(board, board.movedTo, failures + 1);
      }),
    );
  }

  #board({ id, guildId, channelId, messageId, showdown, unwatched }: Stage): Board {
    const key = showdown?.id ?? id;
    const known = this.#boards.get(key);
    if (known) return known;
    const { arena, chats } = this;
    const screen = new Screen({
      chats,
      background: arena.background,
      place: { guildId, channelId, messageId },
      paced: showdown !== undefined || unwatched,
      forwarding: { text: say("movedAway", { id }) },
      reroute: (posting) => routeToThread({ arena, chats }, board.match, posting),
      moved: (message) => this.#recordPlace(board, message),
      rested: () => {
        const { match } = board;
        if (!match || (match.status === "over" && !nextInSeries(match))) this.#boards.delete(key);
      },
    });
    const board: Board = { screen };
    this.#boards.set(key, board);
    return board;
  }
}
