import type { Server } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";

const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalid: 9, hello: 10, ack: 11 };
const UNKNOWN_ERROR = 4000;
/** How far back a session can be resumed. */
const KEPT_EVENTS = 2000;

interface Session {
  readonly shard: readonly number[];
  readonly sent: { s: number; frame: string }[];
  sequence: number;
  socket?: WebSocket;
}

interface Served {
  readonly bot: { readonly id: string };
  readonly guildIds: readonly string[];
  readonly address: string;
  readonly violations: unknown[];
}

/** Direct messages go to shard 0. */
function serves({ shard: [index, count] }: Session, guildId: string | null) {
  return (guildId ? Number((BigInt(guildId) >> 22n) % BigInt(count)) : 0) === index;
}

/** Discord's WebSocket side: shards, sessions, and resuming after a dropped connection. */
export class Gateway {
  #sessions = new Map<string, Session>();
  #lastSession = 0;
  #sockets;

  constructor(
    private readonly server: Served,
    http: Server,
    private readonly onWire: (frame: object) => string,
  ) {
    this.#sockets = new WebSocketServer({ server: http });
    this.#sockets.on("connection", (socket) => this.#greet(socket));
  }

  get connected() {
    return [...this.#sessions.values()].filter(({ socket }) => socket).length;
  }

  dispatch(guildId: string | null, type: string, data: object) {
    for (const session of this.#sessions.values()) {
      if (serves(session, guildId)) this.#send(session, type, data);
    }
  }

  drop(resumable: boolean) {
    for (const session of this.#sessions.values()) {
      session.socket?.close(UNKNOWN_ERROR);
      session.socket = undefined;
    }
    if (!resumable) this.#sessions.clear();
  }

  close() {
    for (const socket of this.#sockets.clients) socket.terminate();
  }

  #send(session: Session, t: string, d: object) {
    const s = ++session.sequence;
    const frame = this.onWire({ op: OP.dispatch, t, d, s });
    session.sent.push({ s, frame });
    if (session.sent.length > KEPT_EVENTS) session.sent.shift();
    session.socket?.send(frame);
  }

  #greet(socket: WebSocket) {
    socket.on("error", () => {});
    socket.on("close", () => {
      // Only a connection that was dropped from this side is kept for resuming.
      for (const [id, session] of this.#sessions) {
        if (session.socket === socket) this.#sessions.delete(id);
      }
    });
    socket.on("message", (raw) => {
      const { op, d } = JSON.parse(raw.toString());
      if (op === OP.heartbeat) socket.send(this.onWire({ op: OP.ack }));
      if (op === OP.identify) this.#identify(socket, d);
      if (op === OP.resume) this.#resume(socket, d);
    });
    socket.send(this.onWire({ op: OP.hello, d: { heartbeat_interval: 45_000 } }));
  }

  #identify(socket: WebSocket, { intents, shard = [0, 1] }: { intents: number; shard?: number[] }) {
    const { bot, guildIds, address, violations } = this.server;
    if (intents & PRIVILEGED_INTENTS) violations.push("a privileged intent");
    const session = { id: `session${++this.#lastSession}`, socket, shard, sequence: 0, sent: [] };
    this.#sessions.set(session.id, session);
    const served = guildIds.filter((id) => serves(session, id));
    this.#send(session, "READY", {
      ...{ v: 10, user: bot, application: { id: bot.id, flags: 0 }, shard },
      ...{ session_id: session.id, resume_gateway_url: `ws://${address}` },
      guilds: served.map((id) => ({ id, unavailable: true })),
    });
    for (const id of served) {
      const guild = { id, name: "Guild", roles: [], channels: [], members: [] };
      this.#send(session, "GUILD_CREATE", guild);
    }
  }

  #resume(socket: WebSocket, { session_id, seq }: { session_id: string; seq: number }) {
    const session = this.#sessions.get(session_id);
    if (!session) return socket.send(this.onWire({ op: OP.invalid, d: false }));
    session.socket = socket;
    for (const { s, frame } of session.sent) if (s > seq) socket.send(frame);
    this.#send(session, "RESUMED", {});
  }
}
