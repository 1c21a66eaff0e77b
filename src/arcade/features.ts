import { addEngines } from "../arena/engines/index.js";
import { gameAdmin } from "../commands/admin/index.js";
import { myData } from "../commands/admin/my-data.js";
import type { Feature } from "../commands/command.js";
import { engineCommands } from "../commands/engines/index.js";
import { languageChoice } from "../commands/language.js";
import { learning } from "../commands/learning/index.js";
import { showdowns } from "../commands/matches/showdown.js";
import { playing } from "../commands/playing.js";
import { leaderboards } from "../commands/rankings/leaderboard.js";
import type { Services } from "../commands/services.js";
import { tournamentCommands } from "../commands/tournaments/index.js";
import type { ArcadeOptions } from "./options.js";

/** Everything that members can do. */
export function allFeatures(services: Services, options: ArcadeOptions): Feature[] {
  return [
    playing(services),
    showdowns(services),
    leaderboards(services),
    languageChoice(services),
    ...learning(services),
    engineCommands(services, addEngines(services.arena, options)),
    tournamentCommands(services),
    gameAdmin(services),
    myData(services),
  ];
}
