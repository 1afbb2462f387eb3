import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { sharedPath } from "@/models/training/datasets";

export async function startTestWeb({ port = "0", latency = 0 } = {}) {
  const args = [sharedPath("tools/test-web/main.mjs"), "--port", port, "--latency", `${latency}`];
  const server = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  const url = String(await once(server.stdout, "data")).match(/http:\/\/[\d.:]+/)[0];
  return { url, stop: async () => void (server.kill() && (await once(server, "exit"))) };
}

export const testWebQueries = () =>
  readFileSync(sharedPath("tools/test-web/queries.txt"), "utf8").trim().split("\n");
