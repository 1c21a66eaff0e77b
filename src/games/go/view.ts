import { joined, plain, type Text } from "../../core/text.js";
import type { Look } from "../game.js";
import { describeScene } from "../stones/diagram.js";
import { otherStone } from "../stones/grid.js";
import type { Placement, Scene } from "../stones/scene.js";
import type { Count } from "./count.js";
import { say } from "./messages.js";
import { nameVertex } from "./notation.js";
import { type GoMove, type GoPosition, MOST_RESUMPTIONS, stoneOf } from "./position.js";
import { whiteBonus } from "./rules.js";
import { countArea, type Group } from "./score.js";
import { PASS, pointOf } from "./vertex.js";

const MOST_GROUPS_NAMED = 20;

function suggestions({ grid, turn }: GoPosition, line: readonly GoMove[]): Placement[] {
  const placements: Placement[] = [];
  let stone = stoneOf(turn);
  for (const move of line) {
    if (typeof move !== "number" || move === PASS) break;
    placements.push({ point: pointOf(grid, move), stone });
    stone = otherStone(stone);
  }
  return placements;
}

function playScene(position: GoPosition, look?: Look<GoMove>): Partial<Scene> {
  const { grid, board, played, rules, state } = position;
  const last = played.at(-1) ?? PASS;
  const repeats = board.vertices.filter((vertex) => position.illegality(vertex)?.endsWith("ko"));
  return {
    last: last === PASS ? undefined : pointOf(grid, last),
    draft: look?.draft,
    line: suggestions(position, look?.line ?? []),
    forbidden: repeats.map((vertex) => pointOf(grid, vertex)),
    captions: [
      plain(say("captured", { count: state.prisoners[0] }), look?.language),
      plain(
        say("capturedAndKomi", { count: state.prisoners[1], komi: rules.komi }),
        look?.language,
      ),
    ],
  };
}

/** Marks that both players have not accepted lapse when the match ends. */
function deadGroups(count: Count, look?: Look<GoMove>): readonly Group[] {
  return look?.over && count.undecided.length > 0 ? count.proposed : count.dead;
}

function countScene(
  { grid, board, rules }: GoPosition,
  dead: readonly Group[],
  look?: Look<GoMove>,
): Partial<Scene> {
  const { owners, black, white } = countArea(board, dead);
  const bonus = whiteBonus(rules);
  const sum = { area: white, sign: bonus < 0 ? "-" : "+", bonus: Math.abs(bonus) };
  return {
    dead: dead.flatMap((group) => board.stonesOf(group)).map((stone) => pointOf(grid, stone)),
    territory: board.vertices.map((vertex) => owners[vertex]),
    captions: [
      plain(say("points", { count: black }), look?.language),
      plain(say("pointsWithBonus", { ...sum, total: white + bonus }), look?.language),
    ],
  };
}

export function sceneOf(position: GoPosition, look?: Look<GoMove>): Scene {
  const { grid, board } = position;
  const { count } = position.state;
  return {
    grid,
    stones: board.vertices.map((vertex) => board.colourAt(vertex)),
    ...(count ? countScene(position, deadGroups(count, look), look) : playScene(position, look)),
  };
}

export function describe(position: GoPosition, look?: Look<GoMove>): Text {
  const { count } = position.state;
  const dead = count ? deadGroups(count, look) : [];
  const names = dead.slice(0, MOST_GROUPS_NAMED).map((group) => nameVertex(position, group));
  const points = names.join(", ") + (dead.length > names.length ? ", …" : "");
  return joined(
    [describeScene(sceneOf(position, look)), points && say("deadStones", { points })],
    " ",
  );
}

export function announceMove(position: GoPosition, move: GoMove, name: Text): Text | undefined {
  if (typeof move === "number") return move === PASS ? say("hasPassed", { name }) : undefined;
  if (move.kind !== "toggle") {
    return say(move.kind === "accept" ? "hasAccepted" : "hasResumed", { name });
  }
  const wasDead = position.state.count?.dead.includes(move.group);
  const point = nameVertex(position, move.group);
  return say(wasDead ? "hasMarkedAlive" : "hasMarkedDead", { name, point });
}

function countRemark({ board, rules }: GoPosition, { dead, proposed, undecided }: Count): Text {
  const { black, white } = countArea(board, dead);
  const score = say("score", { black, white: white + whiteBonus(rules) });
  if (undecided.length === 0) return score;
  const changed = dead.length !== proposed.length || dead.some((each) => !proposed.includes(each));
  return joined([score, say("agree"), changed && say("changedMarks")], " ");
}

export function remark(position: GoPosition): Text | undefined {
  const { count, passes, resumptions } = position.state;
  if (count) return countRemark(position, count);
  if (position.negotiating()) return say("awaitingReferee");
  if (passes === 1) return say("passed");
  if (typeof position.history.at(-1) !== "object") return undefined;
  return say(resumptions < MOST_RESUMPTIONS ? "resumed" : "resumedLast");
}
