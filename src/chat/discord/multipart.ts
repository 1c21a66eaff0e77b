import type { RequestData } from "discord.js";
import type { Upload } from "./payload.js";

/**
 * A request's JSON and files as one buffer. Left to discord.js, each file is copied into a Blob and
 * streamed, which in a busy bot holds tens of megabytes that only a full collection frees.
 */
export async function requestWith(
  body: object,
  files: readonly Upload[] = [],
): Promise<RequestData> {
  if (files.length === 0) return { body };
  const { default: FormData } = await import("form-data");
  const form = new FormData();
  // The form copies all that it has with each further part, so the files come last.
  form.append("payload_json", JSON.stringify(body));
  for (const [index, { name, bytes, contentType }] of files.entries()) {
    const data = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    form.append(`files[${index}]`, data, { filename: name, contentType });
  }
  return { body: form.getBuffer(), headers: form.getHeaders(), passThroughBody: true };
}
