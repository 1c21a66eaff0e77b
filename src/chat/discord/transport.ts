import { STATUS_CODES } from "node:http";
import type { RESTOptions, ResponseLike } from "discord.js";
import { dependencyOf } from "../../core/dependency.js";

/** What is used here of the `undici` package. */
interface Undici {
  request(
    url: string,
    init: unknown,
  ): Promise<{
    statusCode: number;
    headers: Record<string, string>;
    body: { arrayBuffer(): Promise<ArrayBuffer> };
  }>;
  Headers: new (headers: Record<string, string>) => ResponseLike["headers"];
}

// Another version would not work with the host's agent or proxy.
const { request, Headers } = dependencyOf<Undici>("discord.js", "@discordjs/rest", "undici");

/**
 * Sends a request whose body is text or bytes. discord.js's own way answers with an object that V8
 * takes for long-lived, so each picture would be held until a full collection, and bring one on.
 */
export const makeRequest: RESTOptions["makeRequest"] = async (url, init) => {
  const { statusCode: status, headers, body } = await request(url, init);
  const bytes = await body.arrayBuffer();
  const text = async (): Promise<string> => Buffer.from(bytes).toString();
  return {
    status,
    statusText: STATUS_CODES[status] ?? "",
    ok: status >= 200 && status < 300,
    headers: new Headers(headers),
    body: null,
    bodyUsed: false,
    arrayBuffer: async () => bytes,
    text,
    json: async () => JSON.parse(await text()),
  } satisfies ResponseLike;
};
