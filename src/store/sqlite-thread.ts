import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import { LRUCache } from "lru-cache";

export interface Request {
  readonly file: string;
  readonly patience: number;
  readonly sql: string;
  readonly values: readonly SQLInputValue[];
}

/** Each holds on to the values that it was last run with. */
const statements = new LRUCache<string, StatementSync>({ max: 40 });
let connection: DatabaseSync | undefined;

function connect({ file, patience }: Request): DatabaseSync {
  const made = new DatabaseSync(file, { timeout: patience });
  made.exec("PRAGMA secure_delete=ON");
  return made;
}

export function query(request: Request): unknown[] {
  connection ??= connect(request);
  const { sql, values } = request;
  // One without values is rare, and may be a pragma, which acts as it is prepared.
  if (values.length === 0) return connection.prepare(sql).all();
  const statement = statements.get(sql) ?? connection.prepare(sql);
  statements.set(sql, statement);
  return statement.all(...values);
}

export function close(): void {
  connection?.close();
}
