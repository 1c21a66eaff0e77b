import { isDeepStrictEqual } from "node:util";
import { type APIApplicationCommand, ApplicationCommandType, type REST, Routes } from "discord.js";
import { z } from "zod";
import type { RecordKind, Store } from "../../store/store.js";
import type { CommandJson } from "./command-json.js";

/** Each command's description as last registered. It is how ours are told from the host's. */
const REGISTERED: RecordKind<Record<string, string>> = {
  name: "discord-commands",
  version: 1,
  schema: z.record(z.string(), z.string()),
};

const COMPARED = [
  ...["name", "description", "options", "choices", "value", "required", "autocomplete"],
  ...["min_value", "max_value", "default_member_permissions", "channel_types"],
  ...["description_localizations", "contexts", "integration_types"],
];

/** A command without what Discord adds or leaves out when it lists one. */
function essence(command: unknown): unknown {
  if (typeof command !== "object" || command === null) return command;
  const kept = (value: unknown): boolean =>
    value !== undefined && value !== null && value !== false && !isDeepStrictEqual(value, []);
  const entries = Object.entries(command)
    // A command's own type is implied, but an option's is not.
    .filter(
      ([key, value]) => kept(value) && (COMPARED.includes(key) || (key === "type" && value > 1)),
    )
    .map(([key, value]) => [key, Array.isArray(value) ? value.map(essence) : value]);
  return Object.fromEntries(entries);
}

/** Keeps Goldstone's global commands registered, one by one, and never touches the host's. */
export class Registration {
  /** The names whose interactions are ours to answer. */
  owned: ReadonlySet<string> = new Set();

  constructor(
    private readonly store: Store,
    private readonly rest: REST,
    private readonly applicationId: string,
    private readonly commands: readonly CommandJson[],
  ) {}

  /** Finds out which names are ours, and gives what it found for `write`. */
  async survey(): Promise<Survey> {
    const written = (await this.store.get(REGISTERED, [this.applicationId])) ?? {};
    // Until Discord has answered, the last start's names are the best guide.
    if (this.owned.size === 0) this.owned = new Set(Object.keys(written));
    const all = (await this.rest.get(Routes.applicationCommands(this.applicationId), {
      query: new URLSearchParams({ with_localizations: "true" }),
    })) as APIApplicationCommand[];
    const listed = all.filter(
      ({ type = ApplicationCommandType.ChatInput }) => type === ApplicationCommandType.ChatInput,
    );
    const isOurs = ({ name, description }: APIApplicationCommand): boolean =>
      written[name] === description ||
      this.commands.some((ours) => ours.name === name && ours.description === description);
    const hosts = new Set(listed.filter((command) => !isOurs(command)).map(({ name }) => name));
    const names = this.commands.map(({ name }) => name);
    this.owned = new Set(names).difference(hosts);
    return { ours: listed.filter(isOurs), clashes: names.filter((name) => hosts.has(name)) };
  }

  /** Creates or updates what differs, and removes ours that have since been renamed or omitted. */
  async write({ ours }: Survey): Promise<void> {
    const { rest, applicationId } = this;
    const wanted = this.commands.filter(({ name }) => this.owned.has(name));
    for (const body of wanted) {
      if (ours.some((listed) => isDeepStrictEqual(essence(listed), essence(body)))) continue;
      await rest.post(Routes.applicationCommands(applicationId), { body });
    }
    for (const { id } of ours.filter(({ name }) => !this.owned.has(name))) {
      await rest.delete(Routes.applicationCommand(applicationId, id));
    }
    const written = Object.fromEntries(wanted.map(({ name, description }) => [name, description]));
    await this.store.set(REGISTERED, [applicationId], written);
  }
}

interface Survey {
  readonly ours: readonly APIApplicationCommand[];
  /** Our names that the host has already given to commands of its own. */
  readonly clashes: readonly string[];
}
