import { catalogue } from "../../core/text.js";

export const say = catalogue("learning", {
  unsuited: "{{bot}} cannot learn or play {{variant}}. These can: {{bots}}.",
  noSuchPreset: "{{bot}} has no preset {{preset}} for {{variant}}.",
  otherGame: "That model is for {{found}}, not {{game}}. The option `game` says which is meant.",
  unknownVariant: "That model is for a board that this game does not have, {{variant}}.",
  noHeatMap: "This game has no heat map. `/analyze` shows what its network makes of a position.",
  positionIsOver: "That game is over, so there are no moves to value.",
});
