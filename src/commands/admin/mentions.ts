import { catalogue, type Text } from "../../core/text.js";

type Conjunction = "and" | "or";

/** So that any list fits a message. */
const MOST_NAMED = 10;

const say = catalogue("mentions", { more: "{{count}} more" });

function listOf(items: readonly Text[], type: Conjunction, most: number): Text {
  const count = items.length - most;
  return { list: count > 0 ? [...items.slice(0, most), say("more", { count })] : items, type };
}

export function channelList(ids: readonly string[], type: Conjunction, most = MOST_NAMED): Text {
  const channels = ids.map((id) => ({ channel: id, name: id }));
  return listOf(channels, type, most);
}

export function roleList(ids: readonly string[], type: Conjunction, most = MOST_NAMED): Text {
  const roles = ids.map((id) => ({ role: id, name: id }));
  return listOf(roles, type, most);
}
