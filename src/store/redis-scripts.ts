import { LEASE_SECONDS } from "./database.js";

/**
 * Each script is given these as KEYS[1] to KEYS[3], and then the records' keys. They are hashes, and
 * every record is a string, so a scan for strings leaves them out.
 */
export const OWN_KEYS = ["goldstone:writers", "goldstone:leases", "goldstone:snapshot"];

const NAMES = `local writers, leases, snapshot = KEYS[1], KEYS[2], KEYS[3]
local me, now = ARGV[1], tonumber(redis.call('TIME')[1])`;

const IF_ENROLLED = `${NAMES}
if redis.call('HEXISTS', writers, me) == 0 then return 0 end`;

/**
 * Redis cannot read as of a past moment. So while a snapshot is being read, a record's first change
 * leaves its earlier value in the snapshot's hash: the empty string if there was none.
 */
const KEEP_EARLIER = `if redis.call('EXISTS', snapshot) == 1 then
  for i = 4, #KEYS do redis.call('HSETNX', snapshot, KEYS[i], redis.call('GET', KEYS[i]) or '') end
end`;

/** A killed reader's hash expires, and a newer reader takes it over. */
const IF_READER = `${NAMES}
if redis.call('HGET', snapshot, 'reader') ~= me then return false end
redis.call('EXPIRE', snapshot, ${2 * LEASE_SECONDS})`;

export const SCRIPTS = {
  enrol: `${NAMES}
    redis.call('HSET', writers, me, ARGV[2])
    redis.call('HSET', leases, me, now)`,
  writers: `${NAMES}
    local found = {}
    for i, id in ipairs(redis.call('HKEYS', writers)) do
      local silence = now - tonumber(redis.call('HGET', leases, id) or 0)
      found[i] = { id, redis.call('HGET', writers, id), silence }
    end
    return found`,
  renew: `${IF_ENROLLED}
    redis.call('HSET', leases, me, now)
    return 1`,
  dismiss: `${NAMES}
    redis.call('HDEL', writers, me)
    redis.call('HDEL', leases, me)`,
  put: `${IF_ENROLLED}
    ${KEEP_EARLIER}
    for i = 4, #KEYS do redis.call('SET', KEYS[i], ARGV[i - 2]) end
    return 1`,
  remove: `${IF_ENROLLED}
    ${KEEP_EARLIER}
    for i = 4, #KEYS do redis.call('UNLINK', KEYS[i]) end
    return 1`,
  beginSnapshot: `${NAMES}
    redis.call('UNLINK', snapshot)
    redis.call('HSET', snapshot, 'reader', me)
    redis.call('EXPIRE', snapshot, ${2 * LEASE_SECONDS})`,
  readSnapshot: `${IF_READER}
    local texts = {}
    for i = 4, #KEYS do
      texts[i - 3] = redis.call('HGET', snapshot, KEYS[i]) or redis.call('GET', KEYS[i]) or ''
    end
    return texts`,
  changedKeys: `${IF_READER}
    return redis.call('HKEYS', snapshot)`,
  endSnapshot: `${IF_READER}
    redis.call('UNLINK', snapshot)`,
};
