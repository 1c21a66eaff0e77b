import { STATUS_CODES } from "node:http";
import type { RESTOptions, ResponseLike } from "discord.js";
import { Headers, request } from "undici";

type Options = NonNullable<Parameters<typeof request>[1]>;

/**
 * Sends a request whose body is text or bytes. discord.js's own way answers with an object that V8
 * takes for long-lived, so each picture would be held until a full collection, and bring one on.
 */
export const makeRequest: RESTOptions["makeRequest"] = async (url, init) => {
  const { statusCode: status, headers, body } = await request(url, init as Options);
  const bytes = await body.arrayBuffer();
  const text = async (): Promise<string> => Buffer.from(bytes).toString();
  return {
    status,
    statusText: STATUS_CODES[status] ?? "",
    ok: status >= 200 && status < 300,
    headers: new Headers(headers as Record<string, string>),
    body: null,
    bodyUsed: false,
    arrayBuffer: async () => bytes,
    text,
    json: async () => JSON.parse(await text()),
  } satisfies ResponseLike;
};
