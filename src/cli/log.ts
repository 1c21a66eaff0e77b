import type { Command } from "commander";
import type { Logger } from "pino";
import { choiceFlag } from "./flags.js";
import { masker } from "./secrets.js";

export interface LogFlags {
  logLevel: string;
  logFormat?: string;
  store?: string;
  queue?: string;
  discordApi?: string;
}

export function withLogFlags(command: Command): Command {
  const levels = ["debug", "info", "warn", "error", "silent"];
  const level = choiceFlag("--log-level <level>", "the least that is logged", levels);
  const about = "the form of the log (default: text on a terminal, or else json)";
  const format = choiceFlag("--log-format <format>", about, ["json", "text"]);
  return command
    .addOption(level.env("GOLDSTONE_LOG_LEVEL").default("info"))
    .addOption(format.env("GOLDSTONE_LOG_FORMAT"));
}

/** Only these fields: discord.js hangs whole requests on its errors, members' words included. */
function errorFields(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name: type, message, stack, code, cause } = error as NodeJS.ErrnoException;
  const caused = cause !== undefined && depth < 3 && { cause: errorFields(cause, depth + 1) };
  return { type, message, code, stack, ...caused };
}

/** A log on standard output. Every string in every line is masked, whatever logged it. */
export async function openLog(flags: LogFlags): Promise<Logger> {
  const { pino } = await import("pino");
  const { logLevel: level, logFormat = process.stdout.isTTY ? "text" : "json" } = flags;
  const mask = masker([flags.store, flags.queue, flags.discordApi]);

  function write(line: string): void {
    const entry = JSON.parse(line, (key, value) =>
      typeof value === "string" && key !== "level" && key !== "time" ? mask(value) : value,
    );
    const text = [entry.msg, entry.err?.stack].filter(Boolean).join("\n");
    console.log(logFormat === "json" ? JSON.stringify(entry) : text);
  }

  const log = pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: errorFields },
    },
    { write },
  );
  // Node would print the error with all its fields, unmasked.
  process.on("uncaughtException", (error) => {
    log.fatal({ err: error }, "Goldstone has crashed.");
    process.exit(1);
  });
  return log;
}

export function logFault(log: Logger, error: unknown): void {
  log.error({ err: error }, error instanceof Error ? error.message : String(error));
}
