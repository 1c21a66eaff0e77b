import { catalogue } from "../../core/text.js";

export const say = catalogue("wythoff", {
  name: "Wythoff's game",
  rules:
    "There are two piles of stones, A and B. " +
    "On your turn, take any number from one pile, or the same number from both. " +
    "**Whoever takes the last stone wins.**\n" +
    "Choose a move under the board, or type what you take from each pile: `0,2` takes two from " +
    "B, and `3,3` takes three from both.",
  pilesOption: "The two piles to start with, such as 12,20 (default: random)",
  byLastStone: "by taking the last stone",
  notPiles: "{{text}} is not two piles. Type two whole numbers, such as `12,20`.",
  thousands:
    "{{text}} could be one number or two. Leave out thousands separators and leading zeros.",
  tooManyDigits: "A pile may have at most {{most}} digits.",
  noStones: "Both piles are empty, so there is nothing to play.",
  notATake:
    "{{text}} is not a move. Type what you take from each pile, such as `0,2`, or say `2 from B`.",
  takeSomething: "You must take at least one stone.",
  unequal:
    "To take from both piles, take the same number from each. Type the stones you take, not those you leave.",
  tooFew: "You cannot take {{stones}} from pile {{pile}}, which has {{held}}.",
  digits: "{{head}}…{{tail}} ({{count}} digits)",
  takeOfPile: "{{stones}} from {{pile}}",
  takeOfBoth: "{{stones}} from both",
  fromPile: "Take from pile {{pile}}",
  fromBoth: "Take from both piles",
  leaving: "{{take}}, leaving {{a}} and {{b}}",
  range: "{{low}} to {{take}}",
  back: "Back",
  typeIt: "The piles are {{piles}}. Type larger takes with `/move`.",
  board: "Wythoff's game. Pile A has {{a}} and pile B has {{b}}.",
  lastTake: "Last take: {{take}}.",
  takesAll: "Taking {{take}} takes the last stone.",
  lost:
    "These piles differ by {{gap}}, and the smaller is {{gap}} × φ rounded down, where φ is " +
    "the golden ratio, 1.618… " +
    "Such pairs lose: no move leads from one to another, and after any move the opponent can " +
    "go back to one, down to 0 and 0.",
  won:
    "Taking {{take}} leaves {{a}} and {{b}}. " +
    "Those differ by {{gap}}, and the smaller is {{gap}} × φ rounded down, where φ is the " +
    "golden ratio, 1.618… " +
    "Such pairs lose for the player to move: whatever they take, you can go back to another, " +
    "down to 0 and 0.",
});
