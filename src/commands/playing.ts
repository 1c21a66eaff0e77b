import type { Feature } from "./command.js";
import { boardPresses, onBoard } from "./matches/board-presses.js";
import { managingActions, showBoard } from "./matches/manage.js";
import { say } from "./matches/messages.js";
import { moveCommand } from "./matches/move.js";
import { playCommand } from "./matches/play.js";
import { remindOfHands } from "./matches/reminders.js";
import { historyAction, turnHistoryPage } from "./rankings/history.js";
import { profileCommand } from "./rankings/profile.js";
import type { Services } from "./services.js";
import { analyzeCommand, giveHint, hintAction } from "./study/analyze.js";
import { recordActions, showReplay } from "./study/records.js";
import { chooseRules, rulesCommand } from "./study/rules.js";

/** A command for each game, and all that a member does with their matches. */
export function playing(services: Services): Feature {
  const { arena } = services;
  remindOfHands(services);
  const subcommands = [
    ...managingActions(services),
    hintAction(services),
    historyAction(services),
    ...recordActions(services),
  ];
  return {
    commands: [
      ...arena.games.all.map(({ game }) => playCommand(services, game)),
      moveCommand(services),
      { name: "game", description: say("gameCommand"), subcommands },
      analyzeCommand(services),
      rulesCommand(services),
      profileCommand(services),
    ],
    presses: {
      ...boardPresses(services),
      hint: onBoard(services, (context, match, revision) =>
        giveHint(arena, context, match, revision),
      ),
      replay: onBoard(services, (context, match) => showReplay(arena, context, match)),
      show: onBoard(services, (context, match) => showBoard(services, context, match)),
      rules: chooseRules(services),
      history: turnHistoryPage(services),
    },
  };
}
