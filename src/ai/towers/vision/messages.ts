import { catalogue } from "../../../core/text.js";

export const say = catalogue("towersVision", {
  found: "**Read from the picture** (troops in sight: {{count}})",
  troops: "{{side}}: {{troops}}",
  holding: "**{{side}}** has {{energy}} energy. Each card at its best spot, against waiting:",
  anyCard: "**{{side}}**, if it held the card and had full energy, against waiting:",
  valued: "{{order}} **{{value}}**",
  unaffordable: "{{order}} {{value}} (once it can be paid for)",
  best: "Best now: **{{order}}**.",
  scale: "Values are the network's estimates, in percent of a guard tower.",
  alt: "The arena with a box around each troop that was found, and beside it the value of each card.",
});
