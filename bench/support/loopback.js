import { tsImport } from "tsx/esm/api";

export const { DiscordServer, TOKEN } = await tsImport(
  "../../test/support/discord/server.ts",
  import.meta.url,
);

/** Closes the server, and fails the benchmark if Discord would have refused anything. */
export async function closeServer(server) {
  await server.close();
  if (server.violations.length > 0) {
    throw new Error(`Discord's rules were broken: ${server.violations}`);
  }
}
