export { type Analysis, type AnalysisQuery, analyze } from "./arcade/analyze.js";
export { type Arcade, createArcade } from "./arcade/arcade.js";
export type { MemberQuery } from "./arcade/data.js";
export type {
  ArcadeEvents,
  EndEvent,
  EventPlayer,
  MoveEvent,
  ProposedMatch,
  StartEvent,
} from "./arcade/events.js";
export type { LeaderboardQuery, LeaderboardRow } from "./arcade/leaderboard.js";
export type { Status } from "./arcade/operations.js";
export type { ArcadeOptions } from "./arcade/options.js";
export type { RegisteredEngine } from "./arena/engines/registered.js";
export type { Limits } from "./arena/limits.js";
export type { Deletion } from "./arena/privacy/custodian.js";
export type { GuildDossier, GuildExport, MemberExport } from "./arena/privacy/dossier.js";
export type { GameRules, GuildSettings, Holders } from "./arena/settings/layer.js";
export type { Random } from "./core/random.js";
export { Refusal } from "./core/refusal.js";
export type { Text } from "./core/text.js";
export { type Beats, MODE_OPTION } from "./games/beats.js";
export type { ControlRow, GameButton, GameMenu, Tap } from "./games/controls.js";
export type { Game, GameRecord, Look, RecordFormat, Setup } from "./games/game.js";
export type { OptionSpec, Options } from "./games/options.js";
export type { Actor, Outcome, Position, Seat } from "./games/position.js";
export type { Kit, Secrets } from "./games/secrets.js";
export { forEachSide } from "./games/sides.js";
export type { Brush, Picture, Stamp } from "./render/picture.js";
export type { Shards } from "./store/scope.js";
