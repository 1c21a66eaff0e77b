import type { Markup } from "../../core/text.js";
import type { Names } from "./names.js";

const ZERO_WIDTH_SPACE = "\u200B";

/** discord.js's `escapeMarkdown` lets mentions, links and unpaired marks through, so this is ours. */
function literal(text: string): string {
  return text
    .replace(/[\\*_~`|<[\]]|:(?=\/\/)/g, "\\$&")
    .replace(/^( *)([#>]|-(?=[ #]))/gm, "$1\\$2")
    .replace(/^( *\d+)\.(?= )/gm, "$1\\.")
    .replaceAll("@", `@${ZERO_WIDTH_SPACE}`);
}

/** Nothing can be escaped inside code, so a backtick becomes its look-alike. */
function inCode(text: string): string {
  return text.replaceAll("`", "ˋ");
}

export function discordMarkup(names: Names): Markup {
  const renamed = (text: string): string =>
    text.replace(/(?<=`\/)[\w-]+/g, (name) => names.outward(name));
  return {
    wording: renamed,
    literal,
    span(span) {
      if ("code" in span) return renamed(`\`${inCode(span.code).replace(/\s+/g, " ") || " "}\``);
      if ("block" in span) return `\`\`\`\n${inCode(span.block)}\n\`\`\``;
      if ("time" in span) return `<t:${Math.round(span.time / 1000)}:R>`;
      const [mark, id] =
        "member" in span
          ? ["@", span.member]
          : "role" in span
            ? ["@&", span.role]
            : ["#", span.channel];
      return /^\d+$/.test(id) ? `<${mark}${id}>` : literal(span.name);
    },
  };
}
