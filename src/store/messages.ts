import { catalogue } from "../core/text.js";

export const say = catalogue("store", {
  unknownKind: "The store must be a URL that starts with sqlite://, redis:// or postgres://.",
  noFile: "The store's URL must name a file, as in sqlite://games.sqlite.",
  notAnAdapter: "Pass a Keyv storage adapter as the store, not a Keyv, which hides failures.",
  notInstalled: "This store needs one more package: run `npm install {{name}}`.",
  cannotOpen: "The store cannot be opened: {{cause}}",
  cannotList:
    "This bot's storage cannot list what it holds. Its operator must use a store URL, or an adapter with an iterator.",
});
