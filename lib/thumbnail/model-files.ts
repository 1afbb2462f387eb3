import { createHash, randomUUID } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, readdir, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { ModelProblem } from "./types";

export const EMBEDDING_MODEL = "Xenova/all-MiniLM-L6-v2";
export const SUMMARY_MODEL = "google/flan-t5-small";
