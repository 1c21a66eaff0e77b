import { request } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, describe, expect, it } from "vitest";
import { servePlayground } from "../../src/chat/web/index.js";
import { createArcade } from "../../src/index.js";
import { MemoryAdapter } from "../support/memory-adapter.js";

const errors = [];
const arcade = await createArcade({
  store: new MemoryAdapter(),
  games: ["wythoff", "tictactoe"],
  onError: (error) => errors.push(error),
});
const playground = await servePlayground(arcade, { port: 0 });
const { host } = new URL(playground.url);

afterAll(async () => {
  await playground.close();
  await arcade.close();
  expect(errors).toEqual([]);
});

/** Always to the playground's own socket, whatever the headers claim. A form makes it a POST. */
function call(path, headers = {}, form = undefined) {
  const type = { "content-type": "application/x-www-form-urlencoded" };
  const options = { path, method: form ? "POST" : "GET", headers: { ...type, ...headers } };
  return new Promise((resolve, reject) => {
    request(playground.url, options, async (response) => {
      resolve({
        status: response.statusCode,
        headers: response.headers,
        body: await text(response),
      });
    })
      .on("error", reject)
      .end(form && new URLSearchParams(form).toString());
  });
}

/** The messages that a user's page is given when it opens. */
async function history(user) {
  const { body } = await fetch(`${playground.url}events?user=${user}`);
  let received = "";
  for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
    received += chunk;
    if (received.includes("\n\n")) break;
  }
  return JSON.parse(/^data: (.*)$/m.exec(received)[1]);
}

describe("the playground's guards", () => {
  it("serves its own page, by address or as localhost, and never in a frame", async () => {
    expect(playground.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    for (const name of [host, host.replace("127.0.0.1", "localhost")]) {
      const { status, headers } = await call("/", { host: name, origin: `http://${name}` });
      expect(status).toBe(200);
      expect(headers["content-security-policy"]).toContain("frame-ancestors 'none'");
    }
  });

  it.each([
    { host: "site.example" },
    { host: "localhost.site.example" },
    { host: "site.example", origin: "http://site.example", "sec-fetch-site": "same-origin" },
    { origin: "https://site.example" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site" },
  ])("refuses %o, and does nothing", async (headers) => {
    for (const path of ["/", "/setup", "/events?user=player3"]) {
      expect((await call(path, headers)).status).toBe(403);
    }
    const form = { user: "player3", line: "/rules wythoff" };
    expect((await call("/command", headers, form)).status).toBe(403);
    expect(await history("player3")).toEqual([]);
  });

  it("lets a link on another site open the page, and nothing else", async () => {
    const link = { "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" };
    expect((await call("/", link)).status).toBe(200);
    expect((await call("/setup", link)).status).toBe(403);
    expect((await call("/", { ...link, host: "site.example" })).status).toBe(403);
  });

  it("serves no file but the page's own", async () => {
    for (const path of [
      "/package.json",
      "/../package.json",
      "/%2e%2e/%2e%2e/package.json",
      "/files/..%2fLICENSE",
    ]) {
      expect([400, 404]).toContain((await call(path)).status);
    }
  });

  it("turns down a malformed or oversized request", async () => {
    expect((await call("/command", {}, { user: "nobody", line: "/rules" })).status).toBe(400);
    expect((await call("/press", {}, { user: "player1" })).status).toBe(400);
    const broken = { "content-type": "multipart/form-data; boundary=x" };
    expect((await call("/command", broken, { user: "player1" })).status).toBe(400);
    expect(
      (await call("/command", { "content-length": "50000000", connection: "close" }, {})).status,
    ).toBe(413);
  });

  it("keeps a private message, and its buttons, from other users", async () => {
    await call("/command", {}, { user: "player1", line: "/<b>" });
    const [{ id, html }] = await history("player1");
    expect(html).toContain("<code>/&lt;b&gt;</code>");
    expect(await history("player2")).toEqual([]);
    await call("/press", {}, { user: "player2", messageId: id, pressed: "any" });
    expect((await history("player2"))[0].html).toContain("no longer here");
  });

  it("lets a message be dismissed only by the one user who sees it", async () => {
    for (const line of ["/rules", "/leaderboard"])
      await call("/command", {}, { user: "player1", line });
    const ids = async () => (await history("player1")).map(({ id }) => id).slice(-2);
    const [own, shared] = await ids();
    await call("/dismiss", {}, { user: "player2", messageId: own });
    await call("/dismiss", {}, { user: "player1", messageId: shared });
    expect(await ids()).toEqual([own, shared]);
    await call("/dismiss", {}, { user: "player1", messageId: own });
    expect(await ids()).not.toContain(own);
  });

  it("says when its port is taken", async () => {
    const port = Number(new URL(playground.url).port);
    await expect(servePlayground(arcade, { port })).rejects.toThrow(`cannot use port ${port}`);
  });
});

describe("the playground's completions", () => {
  const lines = async (line) => {
    const { body } = await call("/complete", {}, { user: "player1", line });
    return JSON.parse(body).map((completion) => completion.line);
  };

  it.each([
    ["/wy", ["/wythoff "]],
    ["resi", ["/game resign "]],
    ["/tictactoe si", ["/tictactoe size:"]],
    ["/tictactoe size:", ["/tictactoe size:3 ", "/tictactoe size:4 ", "/tictactoe size:5 "]],
    ["/tictactoe size:4 bot:eas", ["/tictactoe size:4 bot:easy "]],
    ["/wythoff open:true op", ["/wythoff open:true opponent:"]],
    ["/wythoff opponent:@player2", ["/wythoff opponent:player2 "]],
    ["/rules tic", ["/rules game:tictactoe "]],
    ["/wythoff nonsense:1 bot:", []],
  ])("goes on from %j", async (line, expected) => {
    expect(await lines(line)).toEqual(expected);
  });
});
