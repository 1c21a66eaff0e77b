import { unescape as percentDecoded } from "node:querystring";

const HIDDEN = "[hidden]";
/** Up to the last `@`, since a password may have been typed with one in it. */
const URL_PASSWORD = /(?<=\w:\/\/[^\s:/]{0,200}:)\S+(?=@)|(?<=[?&]\w{0,20}password=)[^\s&]+/gi;
/** An interaction's token can post as the bot for 15 minutes. */
const INTERACTION_TOKEN = /(?<=\/(?:interactions|webhooks)\/\d{1,20}\/)[\w.-]+/g;

/** Gives the function that takes the token, and the passwords of these URLs, out of any text. */
export function masker(urls: readonly (string | undefined)[]): (text: string) => string {
  const { DISCORD_TOKEN = "", PGPASSWORD = "" } = process.env;
  const passwords = urls.flatMap((url) => url?.replaceAll(" ", "%20").match(URL_PASSWORD) ?? []);
  const secrets = [DISCORD_TOKEN.trim().replace(/^Bot\s+/i, ""), PGPASSWORD, ...passwords]
    .flatMap((secret) => [secret, percentDecoded(secret)])
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  return (text) =>
    secrets
      .reduce((masked, secret) => masked.replaceAll(secret, HIDDEN), text)
      .replace(URL_PASSWORD, HIDDEN)
      .replace(INTERACTION_TOKEN, HIDDEN);
}
