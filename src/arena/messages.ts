import { catalogue } from "../core/text.js";

export const say = catalogue("arena", {
  badClock:
    "{{clock}} is not a clock. Give the time for each move (`30s`, `2d`), " +
    "or minutes for the game plus seconds added a move (`5+3`, `1h+30s`).",
  bareClock:
    "Does {{clock}} mean each move or the whole game? " +
    "Write `{{clock}}s` or `{{clock}}m` for each move, or `{{clock}}+0` for minutes a game.",
  clockRange: "A clock must give from 1 second to 30 days.",
  perMove: "{{time}} a move",
  perGame: "{{time}} a game",
  withIncrement: "{{time}} a game + {{increment}} a move",
  unknownMatch: "There is no game {{id}} here.",
  unknownGame: "The game {{game}} is not available here.",
  unknownBot: "There is no bot {{bot}} for this game. Try {{bots}}.",
  selfChallenge: "You cannot play against yourself.",
  notInvited: "This challenge is for {{member}}.",
  notAPlayer: "You are not playing in this game.",
  notStarted: "This game has not started yet.",
  alreadyStarted: "This challenge has already been taken.",
  over: "This game is over.",
  outOfTime: "Too late: the time has run out.",
  stale: "The board has moved on since you saw it. Look again, then choose.",
  notYourTurn: "It is not your turn.",
  alreadyOffered: "You have already asked. Wait for the answer, or for the next move.",
  noOffer: "That offer no longer stands.",
  ownOffer: "That is for your opponent to answer.",
  nothingToUndo: "You have no move to take back.",
  noUndo: "This game has no undo: what has been seen cannot be unseen.",
  alreadyChosen: "You have chosen. This beat is waiting for your opponent.",
  tooLateToChange: "That can only be changed before the game begins.",
  botDeclines: "{{bot}} declines the draw and plays on.",
  noHelpInEvent: "Tournament games allow no hints, analysis or undo.",
  guildFull: "There are already {{limit}} games going here. Try again when one has ended.",
  memberFull: "You already have {{limit}} games going. Finish one first: see `/game list`.",
  showdownsFull: "{{limit}} showdowns are already running here. Stop one, or wait for it to end.",
  ownShowdownsFull: "You already have {{limit}} showdowns running. Find them with `/game list`.",
  vetoed: "This game cannot be started right now.",
  closing: "The bot is restarting. Try again in a moment.",
});
