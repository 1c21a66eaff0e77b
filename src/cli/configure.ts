import { existsSync } from "node:fs";
import type { Command } from "commander";
import { Refusal } from "../core/refusal.js";

const USUAL_FILES = ["goldstone.yaml", "goldstone.yml", "goldstone.json"];

function usualFile(): string | undefined {
  const found = USUAL_FILES.filter((file) => existsSync(file));
  if (found.length > 1) throw new Refusal(`Both ${found.join(" and ")} exist: keep one.`);
  return found[0];
}

/**
 * Gives the command its configuration file, as the flag `configured`. A flag that has an
 * environment variable takes the file's value if neither it nor the variable was given.
 */
export async function configure(command: Command): Promise<void> {
  if (!command.options.some((option) => option.attributeName() === "config")) return;
  const path: string | undefined = command.getOptionValue("config") || usualFile();
  if (path === undefined) return;
  const { readConfig } = await import("./config-file.js");
  const config = await readConfig(path);
  command.setOptionValue("configured", config);
  for (const [name, written] of Object.entries(config)) {
    const option = command.options.find((each) => each.envVar && each.attributeName() === name);
    // The file lists engines itself, where the flag names a file of them.
    if (!option || written === undefined || name === "engines") continue;
    let value: unknown;
    try {
      value = option.parseArg ? option.parseArg(`${written}`, undefined) : written;
    } catch (error) {
      throw new Refusal(`${path}: ${name}: ${(error as Error).message}`);
    }
    const given = ["cli", "env"].includes(command.getOptionValueSource(name) ?? "");
    if (!given) command.setOptionValueWithSource(name, value, "config");
  }
}

/** The variables that look like Goldstone's but that no command reads, as after a slip in typing. */
export function strayVariables(program: Command): string[] {
  const known = program.commands.flatMap(({ options }) => options.map(({ envVar }) => envVar));
  return Object.keys(process.env).filter(
    (name) => /^GOLDSTONE_/i.test(name) && !known.includes(name),
  );
}
