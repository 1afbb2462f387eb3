// Next.js, kept from logging what readers typed and from blaming the server for their malformed requests.
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { log } from "@/lib/log";
import { shippedPath } from "@/lib/paths";
import type { Served } from "./shared";

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Next.js prints errors whole, and their messages quote the request. */
function logInsteadOfPrinting(): void {
  for (const level of ["error", "warn"] as const) {
    console[level] = (...printed: unknown[]) =>
      log[level]({ error: printed.find((part) => part instanceof Error) }, "Next.js reported a problem");
  }
}

/**
 * Next.js answers 500 when it cannot decode an action's arguments or the router's state, and next-auth a callback.
 * Actions return their failures and never throw, so that status can only mean a malformed request.
 */
function blameMalformed(
  { method, headers, url }: IncomingMessage,
  response: ServerResponse,
  api: string,
): void {
  const isAction = method === "POST" && (headers["next-action"] || !url?.startsWith(api));
  if (!isAction && !headers["next-router-state-tree"] && !url?.startsWith(`${api}auth/`)) return;
  const writeHead = response.writeHead.bind(response) as (
    status: number,
    ...rest: unknown[]
  ) => ServerResponse;
  response.writeHead = (status: number, ...rest: unknown[]) =>
    writeHead(status === 500 ? 400 : status, ...rest);
}

export async function openSite({ settings, basePath }: Served, localAddress: string): Promise<Handler> {
  Object.assign(process.env, {
    NODE_ENV: "production",
    BASE_PATH: basePath,
    // After an action redirects, Next.js asks itself for the new page. It must not go by the reader's https.
    __NEXT_PRIVATE_ORIGIN: localAddress,
  });
  // It says how long its configuration took to load, whatever it is told.
  console.log = () => {};
  const { default: next } = await import("next");
  const site = next({
    dir: shippedPath(),
    hostname: settings.LEGIBLE_HOST,
    port: settings.PORT,
    // Given the real server, it would take requests with an Upgrade header past the gate, and leave them open.
    httpServer: createServer(),
  });
  await site.prepare();
  logInsteadOfPrinting();
  const handle = site.getRequestHandler();
  return (request, response) => {
    blameMalformed(request, response, `${basePath}/api/`);
    return handle(request, response);
  };
}
