import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import sharp from "sharp";
import { onTestFinished, vi } from "vitest";

export type Call = { path: string; authorization?: string; body: Record<string, unknown> };

/** A loopback server. Its `fetch` brings every request to it, whatever host the client named. */
export async function standIn(answer: (call: Call, response: ServerResponse) => unknown) {
  const calls: Call[] = [];
  const hosts: string[] = [];
  const server = createServer(async (request, response) => {
    const body = JSON.parse((await text(request)) || "{}");
    const call = { path: request.url as string, authorization: request.headers.authorization, body };
    calls.push(call);
    await answer(call, response);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const realFetch = globalThis.fetch;
  // Nothing may go round the given fetch. Hugging Face's client decodes base64 with the global one.
  vi.stubGlobal("fetch", (address: string) =>
    String(address).startsWith("data:")
      ? realFetch(address)
      : Promise.reject(new Error(`Went to ${address}`)),
  );
  const close = () => server.close().closeAllConnections();
  onTestFinished(() => {
    vi.unstubAllGlobals();
    close();
  });
  const fetch: typeof realFetch = (address, init) => {
    const { host, pathname, search } = new URL(String(address));
    hosts.push(host);
    return realFetch(url + pathname + search, init);
  };
  return { url, calls, hosts, fetch, close };
}

export function json(response: ServerResponse, body: unknown, status = 200, headers = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

/** The hub's answer about who serves a model. */
export function providerMapping(provider: string, providerId: string, task: string) {
  return { inferenceProviderMapping: { [provider]: { providerId, task, status: "live" } } };
}

export function photo(width = 512, height = 512) {
  const noise = { type: "gaussian", mean: 120, sigma: 40 } as const;
  return sharp({ create: { width, height, channels: 3, background: "grey", noise } })
    .jpeg()
    .toBuffer();
}
