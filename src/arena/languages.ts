import { z } from "zod";
import type { Language } from "../core/language.js";
import type { Phrasebook } from "../core/phrasebook.js";
import { recent } from "../core/recent.js";
import { Turnstile } from "../core/turnstile.js";
import type { RecordKind, Store } from "../store/store.js";

const choicesSchema = z.array(z.object({ member: z.string(), language: z.string() }));

/** The languages that members have chosen in a guild. */
const MEMBER_LANGUAGES: RecordKind<z.infer<typeof choicesSchema>> = {
  name: "languages",
  version: 1,
  schema: choicesSchema,
};

type Choices = ReadonlyMap<string, string>;

/** Which language each guild and each member reads. */
export class Languages {
  readonly #choices = recent<Choices>(5000);
  readonly #turns = new Turnstile();

  constructor(
    private readonly store: Store,
    readonly phrasebook: Phrasebook,
    private readonly guildSetting: (guildId: string) => Promise<string | undefined>,
  ) {}

  get codes(): readonly string[] {
    return this.phrasebook.codes;
  }

  /** For what everyone in the guild sees. */
  async ofGuild(guildId: string): Promise<Language> {
    return this.phrasebook.language(await this.guildSetting(guildId));
  }

  /** For what one member sees: their own choice, else their chat's locale, else the guild's. */
  async ofMember(guildId: string, memberId: string, locale?: string): Promise<Language> {
    const { phrasebook } = this;
    const chosen = await this.choiceOf(guildId, memberId);
    const code = phrasebook.nearest(chosen) ?? phrasebook.nearest(locale);
    return code ? phrasebook.language(code) : this.ofGuild(guildId);
  }

  async choiceOf(guildId: string, memberId: string): Promise<string | undefined> {
    return (await this.#choicesIn(guildId)).get(memberId);
  }

  /** Keeps a member's choice or, given none, forgets it. */
  choose(guildId: string, memberId: string, code: string | undefined): Promise<void> {
    return this.#turns.run(guildId, async () => {
      await this.store.writable(guildId);
      const choices = new Map(await this.#read(guildId));
      if (choices.get(memberId) === code) return;
      if (code === undefined) choices.delete(memberId);
      else choices.set(memberId, code);
      await this.#write(guildId, choices);
    });
  }

  forgetGuild(guildId: string): Promise<void> {
    return this.#turns.run(guildId, () => this.#write(guildId, new Map()));
  }

  async #choicesIn(guildId: string): Promise<Choices> {
    return this.#choices.get(guildId) ?? this.#turns.run(guildId, () => this.#read(guildId));
  }

  async #read(guildId: string): Promise<Choices> {
    const known = this.#choices.get(guildId);
    if (known) return known;
    // Only the guild's one writer can know that they stay as they were read.
    const isOurs = this.store.lock.holds(guildId);
    const stored = (await this.store.get(MEMBER_LANGUAGES, [guildId])) ?? [];
    const choices = new Map(stored.map(({ member, language }) => [member, language]));
    if (isOurs) this.#choices.set(guildId, choices);
    return choices;
  }

  async #write(guildId: string, choices: Choices): Promise<void> {
    // A write that reports failure may have gone through, so what is known is dropped first.
    this.#choices.delete(guildId);
    const record = [...choices].map(([member, language]) => ({ member, language }));
    if (record.length === 0) await this.store.delete(MEMBER_LANGUAGES, [guildId]);
    else await this.store.set(MEMBER_LANGUAGES, [guildId], record);
    this.#choices.set(guildId, choices);
  }
}
