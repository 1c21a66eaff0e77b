/** A Keyv storage adapter whose contents outlive an arcade, and which can be made to fail. */
export class MemoryAdapter {
  opts = { url: "memory" };
  data = new Map();
  /** Called before each operation. It may throw, or return a promise to hold the operation up. */
  before = (_operation, _key, _value) => {};
  /** Called after each write. Throwing here is a write that went through but was reported failed. */
  after = (_operation, _key) => {};

  on() {
    return this;
  }

  async get(key) {
    await this.before("get", key);
    return this.data.get(key);
  }

  async set(key, value) {
    await this.before("set", key, value);
    this.data.set(key, value);
    await this.after("set", key);
  }

  async delete(key) {
    await this.before("delete", key);
    const existed = this.data.delete(key);
    await this.after("delete", key);
    return existed;
  }

  async *iterator() {
    await this.before("iterator");
    yield* [...this.data];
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
