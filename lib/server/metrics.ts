// Prometheus metrics, on a port of their own that the public site and its proxy never lead to.
import { createServer, type Server } from "node:http";
import { Counter, collectDefaultMetrics, Gauge, Histogram, register } from "prom-client";
import type { Legible } from "@/lib/features/legible";
import { listen } from "./listen";

/** A label comes from this list and never from the request, so it can hold nothing that a learner typed. */
const ROUTES = [
  "/api/search/stream",
  "/api/search",
  "/api/page",
  "/api/vocabulary",
  "/api",
  "/search",
  "/read",
];

function measureRequests(site: Server, basePath: string): void {
  const seconds = new Histogram({
    name: "legible_request_seconds",
    help: "Time from a request to the end of its reply",
    labelNames: ["route", "status"],
    buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30],
  });
  site.prependListener("request", ({ url }, response) => {
    const route = ROUTES.find((start) => url?.startsWith(basePath + start)) ?? "other";
    const end = seconds.startTimer({ route });
    response.once("close", () => end({ status: response.statusCode }));
  });
}

function measureWork({ operations: { queue, hasBrowser, isDatabaseUp } }: Legible): void {
  const gauge = (name: string, help: string, value: () => number | boolean | Promise<boolean>): Gauge =>
    new Gauge({
      name,
      help,
      async collect() {
        this.set(Number(await value()));
      },
    });
  gauge("legible_queue_pages", "Pages that wait or are being analysed", queue.size);
  gauge("legible_browser_up", "1 when there is a browser that starts", hasBrowser);
  gauge("legible_database_up", "0 while PostgreSQL cannot be reached", isDatabaseUp);
  new Counter({
    name: "legible_pages_total",
    help: "Pages that this process analysed, or refused for lack of room",
    labelNames: ["outcome"],
    collect() {
      this.reset();
      for (const [outcome, count] of Object.entries(queue.counts)) this.inc({ outcome }, count);
    },
  });
}

export async function serveMetrics(legible: Legible, port: number, site?: Server): Promise<Server> {
  collectDefaultMetrics();
  measureWork(legible);
  if (site) measureRequests(site, legible.basePath);
  const server = createServer(async ({ url }, response) => {
    if (url !== "/metrics") return void response.writeHead(404).end();
    response.writeHead(200, { "content-type": register.contentType }).end(await register.metrics());
  });
  await listen(server, legible.operations.settings.LEGIBLE_METRICS_HOST, port, [
    "LEGIBLE_METRICS_HOST",
    "LEGIBLE_METRICS_PORT",
  ]);
  return server;
}
