import { catalogue } from "../../core/text.js";

export const say = catalogue("queue", {
  notRedis: "The queue must be a redis:// or rediss:// URL.",
  notInstalled: "The queue needs two more packages: npm install bullmq ioredis",
  unreachable: "The queue cannot be opened: {{cause}}",
});
