import type { CommandRequest, Request, Responder } from "../../commands/chat.js";
import type { Desk } from "../../commands/desk.js";
import { Refusal } from "../../core/refusal.js";
import { readTypedCommand } from "../typed-command.js";
import { say } from "./messages.js";
import type { Room } from "./room.js";
import { originOf, userNamed } from "./users.js";

function responder(room: Room, request: Request): Responder {
  const user = request.member.id;
  // The options are left out, since a typed move may be a secret.
  const cause = "path" in request ? { user, command: `/${request.path.join(" ")}` } : undefined;
  return {
    reply: (view, options) =>
      room.post(request, view, { cause, onlyFor: options.private ? user : undefined }),
    async update(view) {
      await ("messageId" in request ? room.edit(request, view) : room.post(request, view));
    },
  };
}

/** Hands in the request that `read` makes. If that refuses, the user alone is told why. */
export async function submit(
  desk: Desk,
  room: Room,
  user: string,
  read: () => Promise<Request>,
): Promise<void> {
  try {
    const request = await read();
    await desk.handle(request, responder(room, request));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const language = await desk.languageOf(originOf(user));
    await room.post(originOf(user), { text: error.reason, language }, { onlyFor: user });
  }
}

/** A typed command. An attached file fills the command's file option. */
export async function readCommand(
  desk: Desk,
  user: string,
  line: string,
  file?: File,
): Promise<CommandRequest> {
  const upload = file && {
    name: file.name,
    size: file.size,
    bytes: async () => new Uint8Array(await file.arrayBuffer()),
  };
  const { path, args } = await readTypedCommand(desk, line, {
    member: userNamed,
    file: async () => upload ?? Promise.reject(new Refusal(say("attachIt"))),
  });
  const request = { ...originOf(user), path, args };
  if (!upload) return request;
  const option = desk.action(path).options?.find(({ kind }) => kind === "file");
  if (!option) throw new Refusal(say("takesNoFile"));
  return { ...request, args: { ...args, [option.name]: upload } };
}
