import type KeyvRedis from "@keyv/redis";
import type { RedisClientType } from "@keyv/redis";
import { newId } from "../core/ids.js";
import { Refusal } from "../core/refusal.js";
import {
  type Database,
  type Entry,
  LEASE_SECONDS,
  needs,
  PATIENCE_MS,
  type Presence,
  SNAPSHOT_STEP,
  type Wanted,
  type Writer,
} from "./database.js";
import { PREFIX } from "./keys.js";
import { inRedis } from "./listing.js";
import { say } from "./messages.js";
import { OWN_KEYS, SCRIPTS } from "./redis-scripts.js";

// Left to reconnect by itself, a client holds every call for as long as an outage lasts.
const SOCKET = { reconnectStrategy: false, connectTimeout: PATIENCE_MS } as const;

function channelOf(writer: string): string {
  return `${PREFIX}writer:${writer}`;
}

/** A writer is present while a connection of its own is subscribed to its channel. */
class Redis implements Database {
  constructor(
    private readonly adapter: KeyvRedis<unknown>,
    private readonly newClient: () => RedisClientType,
  ) {}

  get(key: string): Promise<unknown> {
    return this.adapter.get(key);
  }

  list(wanted: Wanted): AsyncGenerator<string[]> {
    return inRedis(this.adapter, wanted);
  }

  close(): Promise<void> {
    return this.adapter.disconnect();
  }

  async appear(writer: string): Promise<Presence> {
    const client = this.newClient().on("error", () => {});
    const end = async (): Promise<void> => void (client.isOpen && client.destroy());
    const timer = setTimeout(end, PATIENCE_MS);
    try {
      await client.connect();
      await client.subscribe(channelOf(writer), () => {});
    } catch (error) {
      await end();
      throw error;
    } finally {
      clearTimeout(timer);
    }
    return {
      get standing() {
        return client.isReady;
      },
      end,
    };
  }

  async enrol(writer: string, note: string): Promise<void> {
    await this.#run("enrol", [writer, note]);
  }

  async writers(): Promise<Writer[]> {
    const found = await this.#run<[id: string, note: string, silence: number][]>("writers", []);
    const listeners = await (await this.#client()).pubSubNumSub(found.map(([id]) => channelOf(id)));
    return found.map(([id, note, silence]) => {
      return { id, note, alive: silence < LEASE_SECONDS && listeners[channelOf(id)] > 0 };
    });
  }

  async renew(writer: string): Promise<boolean> {
    // The socket's own timeout starts again at each request, so a busy one would never run out.
    const hangUp = setTimeout(() => this.adapter.disconnect(true).catch(() => {}), PATIENCE_MS);
    return (await this.#run("renew", [writer]).finally(() => clearTimeout(hangUp))) === 1;
  }

  async dismiss(writer: string): Promise<void> {
    await this.#run("dismiss", [writer]);
  }

  async put(writer: string, entries: readonly Entry[]): Promise<boolean> {
    const [keys, texts] = [entries.map(([key]) => key), entries.map(([, text]) => text)];
    return (await this.#run("put", [writer, ...texts], keys)) === 1;
  }

  async remove(writer: string, keys: readonly string[]): Promise<boolean> {
    return (await this.#run("remove", [writer], keys)) === 1;
  }

  async *snapshot(): AsyncGenerator<Entry[]> {
    const [reader, seen] = [newId(), new Set<string>()];
    await this.#run("beginSnapshot", [reader]);
    try {
      for await (const found of this.#snapshotKeys(reader)) {
        const keys = found.filter(
          (key) => key.startsWith(PREFIX) && !seen.has(key) && seen.add(key),
        );
        do {
          const step = keys.splice(0, SNAPSHOT_STEP);
          const texts = await this.#asReader("readSnapshot", reader, step);
          yield step.map((key, index): Entry => [key, texts[index]]).filter(([, text]) => text);
        } while (keys.length > 0);
      }
    } finally {
      await this.#run("endSnapshot", [reader]).catch(() => {});
    }
  }

  /** A scan may miss a key that is deleted meanwhile, but that one is among the changed. */
  async *#snapshotKeys(reader: string): AsyncGenerator<string[]> {
    yield* this.list({ prefix: PREFIX, holding: "" });
    yield await this.#asReader("changedKeys", reader, []);
  }

  async #asReader(script: keyof typeof SCRIPTS, reader: string, keys: string[]): Promise<string[]> {
    const answer = await this.#run<string[] | null>(script, [reader], keys);
    if (!answer) throw new Refusal(say("snapshotEnded"));
    return answer;
  }

  async #run<Answer>(
    script: keyof typeof SCRIPTS,
    values: string[],
    keys: readonly string[] = [],
  ): Promise<Answer> {
    const call = { keys: [...OWN_KEYS, ...keys], arguments: values };
    return (await (await this.#client()).eval(SCRIPTS[script], call)) as Answer;
  }

  #client(): Promise<RedisClientType> {
    return this.adapter.getClient() as Promise<RedisClientType>;
  }
}

export async function openRedis(url: string): Promise<Database> {
  const driver = await import("@keyv/redis").catch(needs("@keyv/redis"));
  const socket = { ...SOCKET, socketTimeout: PATIENCE_MS };
  // Without `throwOnErrors`, an outage reads as "no record".
  const adapter = new driver.default({ url, socket }, { throwOnErrors: true });
  return new Redis(adapter, () => driver.createClient({ url, socket: SOCKET }));
}
