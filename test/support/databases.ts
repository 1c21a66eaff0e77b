import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { until } from "./discord/host.js";
import { launch, type Owner, scratchFolder } from "./program.js";

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export async function sqlite(test: Owner) {
  return { url: `sqlite://${join(scratchFolder(test), "games.sqlite")}` };
}

/** A Redis server that keeps its data when it is stopped and started again. */
export async function redis(test: Owner) {
  const [port, cwd, password] = [await freePort(), scratchFolder(test), "s3cret/of+redis"];
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, "--requirepass", password];
  let server: ReturnType<typeof launch>;
  async function start() {
    server = launch(test, "redis-server", [...args, "--save", "3600 1"], { cwd });
    await until(() => server.stdout.includes("Ready to accept"));
  }
  await start();
  const url = `redis://:${encodeURIComponent(password)}@127.0.0.1:${port}`;
  return { url, password, start, stop: () => server.child.kill() && server.finished };
}

/** `pg_virtualenv` keeps a throw-away cluster for as long as its command runs. */
export async function postgres(test: Owner) {
  const script =
    'echo "postgres://$PGUSER:$PGPASSWORD@127.0.0.1:$PGPORT/postgres $$"; exec sleep 600';
  const server = launch(test, "pg_virtualenv", ["-t", "sh", "-c", script], {
    env: { PGPORT: `${await freePort()}` },
  });
  const [, url, pid] = await until(() => /^(postgres:\S+) (\d+)$/m.exec(server.stdout), 120_000);
  const stop = () => server.child.exitCode ?? (process.kill(Number(pid)) && server.finished);
  test.onTestFinished(async () => void (await stop()));
  return { url, password: new URL(url).password, stop };
}
