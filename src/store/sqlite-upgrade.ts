import type { KeyvSqlite } from "@keyv/sqlite";
import { PAST_PREFIX, PREFIX } from "./keys.js";

/**
 * On opening a table of Keyv 5's, Keyv takes the start of each key for a namespace, where the adapter
 * then does not look. This moves all of Goldstone's records back at once.
 */
export async function rejoinKeys(adapter: KeyvSqlite): Promise<void> {
  const { table, namespace = "" } = adapter;
  const whole = `SELECT 1 FROM "${table}" WHERE key > ? AND key < ? AND namespace = ? LIMIT 1`;
  if ((await adapter.query(whole, PREFIX, PAST_PREFIX, namespace)).length > 0) return;
  const split = `namespace = 'goldstone' AND key NOT GLOB '${PREFIX}*'
    AND (key = 'restoring' OR value GLOB '{"value":{"version":*,"record":*')`;
  // An empty store is opened without waiting for the right to write.
  if ((await adapter.query(`SELECT 1 FROM "${table}" WHERE ${split} LIMIT 1`)).length === 0) return;
  const rejoin = `UPDATE "${table}" SET key = ? || key, namespace = ? WHERE ${split}`;
  await adapter.query(rejoin, PREFIX, namespace);
}
