import { readFile } from "node:fs/promises";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import { streamSSE } from "hono/streaming";
import { getMimeType } from "hono/utils/mime";
import { z } from "zod";
import type { Desk } from "../../commands/desk.js";
import { assetPath } from "../../core/assets.js";
import { Refusal } from "../../core/refusal.js";
import { plain } from "../../core/text.js";
import { complete } from "./completions.js";
import { ownPageOnly } from "./guard.js";
import { say } from "./messages.js";
import { readCommand, submit } from "./requests.js";
import type { Change, Room } from "./room.js";
import { originOf, USERS } from "./users.js";

const MOST_MEGABYTES = 40;
const LONGEST_LINE = 20_000;
const RECONNECT_MS = 1000;

const PAGE_FILES = {
  "/": "playground/index.html",
  "/style.css": "playground/style.css",
  "/icon.svg": "playground/icon.svg",
  "/page.js": "playground/page.js",
  "/composer.js": "playground/composer.js",
  "/channel.js": "playground/channel.js",
  "/inter-500.woff2": "fonts/inter-latin-500-normal.woff2",
  "/inter-700.woff2": "fonts/inter-latin-700-normal.woff2",
};

const CONTENT_POLICY = {
  defaultSrc: ["'self'"],
  imgSrc: ["'self'", "data:"],
  frameAncestors: ["'none'"],
};

const fromUser = z.object({ user: z.enum(USERS) });
const typing = fromUser.extend({ line: z.string().max(LONGEST_LINE) });
const command = typing.extend({ file: z.file().optional() });
const onMessage = fromUser.extend({ messageId: z.string() });
const press = onMessage.extend({
  pressed: z.string(),
  value: z.string().optional(),
});

/** A body that is no form at all is turned down as one with no fields. */
async function readForm<Form>(c: Context, schema: z.ZodType<Form>): Promise<Form> {
  return schema.parse(await c.req.parseBody().catch(() => ({})));
}

function gameCommands(desk: Desk): string[] {
  return desk.commands
    .filter((each) => "run" in each && each.options?.some(({ name }) => name === "opponent"))
    .map(({ name }) => name);
}

/** The page, and all that it asks for. Requests are sent as forms. */
export function routes(desk: Desk, room: Room): Hono {
  const app = new Hono();
  const tooLarge = plain(say("tooLarge", { megabytes: MOST_MEGABYTES }));
  app.use(
    ownPageOnly,
    secureHeaders({ contentSecurityPolicy: CONTENT_POLICY, referrerPolicy: "same-origin" }),
    bodyLimit({ maxSize: MOST_MEGABYTES * 1e6, onError: (c) => c.text(tooLarge, 413) }),
  );
  app.onError((error, c) => {
    if (error instanceof z.ZodError) return c.text(z.prettifyError(error), 400);
    desk.report(error);
    return c.body(null, 500);
  });

  for (const [path, file] of Object.entries(PAGE_FILES)) {
    const headers = { "content-type": getMimeType(file) ?? "", "cache-control": "no-cache" };
    app.get(path, async (c) => c.body(await readFile(assetPath(file)), 200, headers));
  }

  app.get("/setup", (c) => c.json({ users: USERS, games: gameCommands(desk) }));

  app.get("/events", (c) => {
    const { user } = fromUser.parse(c.req.query());
    return streamSSE(c, async (stream) => {
      const send = (event: string, data: Change | Change[]): void =>
        void stream.writeSSE({ event, data: JSON.stringify(data), retry: RECONNECT_MS });
      const watcher = { user, tell: (change: Change) => send("change", change) };
      send("history", room.seenBy(user));
      room.watchers.add(watcher);
      await new Promise<void>((resolve) => stream.onAbort(resolve));
      room.watchers.delete(watcher);
    });
  });

  app.get("/files/:messageId", (c) => {
    const file = room.fileOf(c.req.param("messageId"));
    if (!file) return c.notFound();
    const headers = { "content-type": "application/octet-stream" };
    return c.body(new Uint8Array(file.bytes), 200, headers);
  });

  app.post("/complete", async (c) => {
    const { user, line } = await readForm(c, typing);
    return c.json(await complete(desk, user, line));
  });

  app.post("/command", async (c) => {
    const { user, line, file } = await readForm(c, command);
    await submit(desk, room, user, () => readCommand(desk, user, line, file));
    return c.body(null, 204);
  });

  app.post("/press", async (c) => {
    const { user, ...control } = await readForm(c, press);
    await submit(desk, room, user, async () => {
      if (!room.shows(user, control.messageId)) throw new Refusal(say("messageGone"));
      return { ...originOf(user), ...control };
    });
    return c.body(null, 204);
  });

  app.post("/dismiss", async (c) => {
    const { user, messageId } = await readForm(c, onMessage);
    room.dismiss(user, messageId);
    return c.body(null, 204);
  });

  return app;
}
