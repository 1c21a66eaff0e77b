import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Arcade } from "../arcade/arcade.js";
import type { Status } from "../arcade/operations.js";
import { Refusal } from "../core/refusal.js";
import type { Address } from "./flags.js";

/** Discord drops an interaction that is not answered within three seconds. */
const SECONDS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10];

/** The health check and the metrics. No label holds a guild or a member. */
export class Monitor {
  readonly #registry = new Registry();
  readonly #server = createServer();
  /** Set once the chat has first connected: until then an arcade takes it to be reachable. */
  connected = false;
  readonly faults = new Counter(this.#metric("faults_total", "Faults that were logged."));
  readonly interactions = new Histogram({
    ...this.#metric("interaction_seconds", "From an interaction's arrival until it is dealt with."),
    buckets: SECONDS,
  });

  constructor(private readonly arcade: Arcade) {
    collectDefaultMetrics({ register: this.#registry });
    for (const [event, name, help] of [
      ["start", "matches_started_total", "Matches that have begun."],
      ["move", "moves_total", "Moves that have been saved."],
      ["end", "matches_ended_total", "Matches that have ended."],
    ] as const) {
      const counter = new Counter({ ...this.#metric(name, help), labelNames: ["game"] });
      arcade.on(event, ({ game }) => counter.inc({ game }));
    }
    const up = new Gauge({ ...this.#metric("up", "1 if a part works."), labelNames: ["part"] });
    const live = new Gauge(this.#metric("live_matches", "Unfinished matches."));
    const jobs = new Gauge(this.#metric("jobs", "Jobs that are queued or running."));

    const app = new Hono()
      .on("GET", ["/health", "/healthz"], async (context) => {
        const status = await this.#status();
        return context.json(status, status.healthy ? 200 : 503);
      })
      .get("/metrics", async (context) => {
        const status = await this.#status();
        for (const part of ["store", "lock", "chat"] as const) up.set({ part }, +status[part]);
        live.set(status.liveMatches);
        jobs.set(status.jobs);
        const headers = { "content-type": this.#registry.contentType };
        return context.body(await this.#registry.metrics(), 200, headers);
      });
    this.#server.on("request", getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  }

  /** Gives the URL that it listens at. */
  async listen({ host, port }: Address): Promise<string> {
    const name = host.includes(":") ? `[${host}]` : host;
    await once(this.#server.listen(port, host), "listening").catch(({ code }) => {
      throw new Refusal(`The monitor cannot listen at ${name}:${port} (${code}).`);
    });
    return `http://${name}:${(this.#server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  async #status(): Promise<Status> {
    const status = await this.arcade.status();
    return this.connected ? status : { ...status, healthy: false, chat: false };
  }

  #metric(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `goldstone_${name}`, help, registers: [this.#registry] };
  }
}
