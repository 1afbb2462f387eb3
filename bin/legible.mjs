#!/usr/bin/env node
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { comesBuilt, root } from "./build.mjs";
import { loadEnvFile } from "./env-file.mjs";
import { requirePlatform } from "./platform.mjs";
import { installPackages, setUp } from "./setup.mjs";

requirePlatform();

// An installed package has no lock file.
const isCheckout = existsSync(join(root, "package-lock.json"));
if (isCheckout) installPackages();
await loadEnvFile();
const site = process.argv.length === 2;
const publicPath = URL.parse(process.env.LEGIBLE_PUBLIC_URL ?? "")?.pathname ?? "";
const basePath = site && publicPath.startsWith("/") ? publicPath.replace(/\/+$/, "") : "";

if (isCheckout) await setUp({ site: site && !basePath });
const isBuilt = isCheckout ? !basePath : comesBuilt({ site, basePath });
const folder = isBuilt ? root : (await import("./own-build.mjs")).ownBuild({ site, basePath });
await import(pathToFileURL(join(folder, "dist/cli.js")).href);
