import { languageName } from "../core/phrasebook.js";
import { catalogue } from "../core/text.js";
import type { Action, Feature } from "./command.js";
import type { Services } from "./services.js";

const AUTOMATIC = "auto";

const say = catalogue("language", {
  command: "Choose the language of the messages that only you see",
  option: "A language, or auto to follow your app",
  chosen: "The messages that only you see here are in {{language}}, as you chose.",
  automatic:
    "The messages that only you see here follow your app's language, or else the server's. Choose one with `/language`: {{languages}}.",
});

/** `/language`: a member's own choice, which holds in the guild where it is made. */
export function languageChoice({ arena: { languages } }: Services): Feature {
  const command: Action = {
    name: "language",
    description: say("command"),
    private: true,
    ungated: true,
    options: [
      {
        name: "language",
        description: say("option"),
        kind: "choice",
        choices: [...languages.codes, AUTOMATIC],
      },
    ],
    async run({ guildId, member, reply }, args) {
      const given = args.text("language");
      if (given)
        await languages.choose(guildId, member.id, given === AUTOMATIC ? undefined : given);
      const code = await languages.choiceOf(guildId, member.id);
      if (code) return reply({ text: say("chosen", { language: languageName(code) }) });
      const list = languages.codes.map((each) => [{ code: each }, " ", languageName(each)]);
      return reply({ text: say("automatic", { languages: { list, type: "or" } }) });
    },
  };
  return { commands: [command] };
}
