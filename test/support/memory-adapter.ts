/** A Keyv storage adapter whose contents outlive an arcade, and which can be made to fail. */
export class MemoryAdapter {
  opts = { url: "memory" };
  data = new Map<string, string>();
  /** Called before each operation. It may throw, or return a promise to hold the operation up. */
  before = (_operation: string, _key: string, _value?: string): unknown => undefined;
  /** Called after each write. Throwing here is a write that went through but was reported failed. */
  after = (_operation: string, _key: string): unknown => undefined;

  on() {
    return this;
  }

  async get<Value>(key: string) {
    await this.before("get", key);
    return this.data.get(key) as Value | undefined;
  }

  async set(key: string, value: string) {
    await this.before("set", key, value);
    this.data.set(key, value);
    await this.after("set", key);
  }

  async delete(key: string) {
    await this.before("delete", key);
    const existed = this.data.delete(key);
    await this.after("delete", key);
    return existed;
  }

  async *iterator<Value>() {
    await this.before("iterator", "");
    yield* [...this.data] as [string, Awaited<Value>][];
  }

  async clear() {
    this.data.clear();
  }

  /** What a process killed at this moment would leave behind. */
  snapshot() {
    const copy = new MemoryAdapter();
    copy.data = new Map(this.data);
    return copy;
  }
}
