#!/usr/bin/env node
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, setUp } from "./setup.mjs";

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Legible needs Node 20.19 or newer. This is Node ${process.versions.node}.`);
  process.exit(1);
}

if (existsSync(".env")) process.loadEnvFile();
// An installed package has no lock file, and comes built.
if (existsSync(join(root, "package-lock.json"))) await setUp({ site: process.argv.length === 2 });
await import(pathToFileURL(join(root, "dist/cli.js")).href);
