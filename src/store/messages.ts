import { catalogue } from "../core/text.js";

export const say = catalogue("store", {
  unknownKind: "The store must be a URL that starts with sqlite://, redis:// or postgres://.",
  noFile: "The store's URL must name a file, as in sqlite://games.sqlite.",
  notAnAdapter: "Pass a Keyv storage adapter as the store, not a Keyv, which hides failures.",
  notInstalled: "This store needs one more package: run `npm install {{name}}`.",
  cannotOpen: "The store cannot be opened: {{cause}}",
  noSuchFile: "There is no store at {{path}}.",
  locked:
    "Another Goldstone (process {{pid}} on {{host}}) is writing to this store, for {{scope}}. Stop it first, or use another store.",
  everyGuild: "all servers",
  oneGuild: "the server {{guild}}",
  someShards: { one: "shard {{ids}} of {{total}}", other: "shards {{ids}} of {{total}}" },
  lockLost: "This process has lost its lock on the store, so it has stopped writing.",
  otherShard: "That server belongs to another shard, and only that shard's process may change it.",
  halfRestored:
    "A restore into this store has not finished. If it was cut short, run `goldstone restore` again.",
  snapshotEnded: "Another backup of this store began, or this one stalled for a minute.",
  cannotList:
    "This bot's storage cannot list what it holds. Its operator must use a store URL, or an adapter with an iterator.",
});
