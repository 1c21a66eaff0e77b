import { z } from "zod";
import { newId } from "../../core/ids.js";
import type { Model as ModelFile } from "../../jobs/think.js";
import type { Key, RecordKind, Store } from "../../store/store.js";

const SLOTS = [0, 1] as const;
/** A file is kept in parts, since writing megabytes at once would hold up the host's thread. */
const PART_BYTES = 384 * 1024;

/** `more` is set if another part follows. */
const partSchema = z.object({
  version: z.string(),
  base64: z.string(),
  more: z.boolean().optional(),
});

function partKey(key: Key, slot: number, index: number): Key {
  return index === 0 ? [...key, slot] : [...key, slot, index];
}

/**
 * Files, each with a label that can be read without it. A new file goes into the slot that is not
 * in use and the label is pointed at it last, so a kill at any moment leaves the old or the new.
 */
export class Shelf<Label> {
  readonly #pointers: RecordKind<{ slot: 0 | 1; label: Label }>;
  readonly #parts: RecordKind<z.infer<typeof partSchema>>;

  constructor(
    private readonly store: Store,
    { name, version, schema }: RecordKind<Label>,
  ) {
    this.#pointers = { name, version, schema: z.object({ slot: z.literal(SLOTS), label: schema }) };
    this.#parts = { name: `${name}-file`, version: 1, schema: partSchema };
  }

  async label(key: Key): Promise<Label | undefined> {
    return (await this.store.get(this.#pointers, key))?.label;
  }

  async file(key: Key): Promise<ModelFile | undefined> {
    const pointer = await this.store.get(this.#pointers, key);
    if (!pointer) return undefined;
    const parts: Buffer[] = [];
    for (let version: string | undefined; ;) {
      const part = await this.store.get(this.#parts, partKey(key, pointer.slot, parts.length));
      version ??= part?.version;
      if (!part || part.version !== version) {
        throw new Error(`The file of ${this.#pointers.name} ${key.join(" ")} is not whole.`);
      }
      parts.push(Buffer.from(part.base64, "base64"));
      // A copy, since a small Buffer would take the whole of Node's shared pool to a worker with it.
      if (!part.more) return { version, bytes: new Uint8Array(Buffer.concat(parts)) };
    }
  }

  /** Changes to one key must be made one at a time. */
  async put(key: Key, label: Label, bytes: Uint8Array): Promise<void> {
    const slot = (await this.store.get(this.#pointers, key))?.slot === 0 ? 1 : 0;
    const [version, count] = [newId(), Math.max(1, Math.ceil(bytes.length / PART_BYTES))];
    for (let index = 0; index < count; index++) {
      const part = bytes.subarray(index * PART_BYTES, (index + 1) * PART_BYTES);
      const [base64, more] = [Buffer.from(part).toString("base64"), index + 1 < count];
      await this.store.set(this.#parts, partKey(key, slot, index), { version, base64, more });
    }
    await this.#clear(key, slot, count);
    await this.store.set(this.#pointers, key, { slot, label });
  }

  async delete(key: Key): Promise<void> {
    await this.store.delete(this.#pointers, key);
    for (const slot of SLOTS) await this.#clear(key, slot, 0);
  }

  /** Deletes a slot's parts from this one on. The last goes first, so that a kill strands none. */
  async #clear(key: Key, slot: number, index: number): Promise<void> {
    const address = { kind: this.#parts.name, key: partKey(key, slot, index).map(String) };
    if ((await this.store.unchecked(address)) === undefined) return;
    await this.#clear(key, slot, index + 1);
    await this.store.delete(this.#parts, address.key);
  }
}
