import { createHash, randomBytes } from "node:crypto";
import { mkdir, mkdtemp, readdir, readFile, rm, utimes, writeFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { allInPlace, downloadAll } from "@/lib/inference/download";
import { modelsReady } from "@/lib/inference/model-files";
import { describePage } from "@/lib/thumbnail/describe";
import { standIn } from "../thumbnail/stand-in";

const content = randomBytes(300_000);
const sha256 = createHash("sha256").update(content).digest("hex");

async function setUp(answer = (response: ServerResponse): unknown => response.end(content)) {
  const folder = await mkdtemp(join(tmpdir(), "legible-download-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await mkdir(join(folder, "model"));
  const { url, fetch, calls } = await standIn((_, response) => answer(response));
  const files = [{ url, path: "model/weights", size: content.length, sha256 }];
  const onProgress = vi.fn();
  return {
    folder,
    calls,
    onProgress,
    path: join(folder, "model/weights"),
    download: () => downloadAll(files, { folder, fetch, onProgress }),
    ready: () => allInPlace(files, folder),
    listing: () => readdir(join(folder, "model")),
  };
}

test("a file is downloaded once, with progress", async () => {
  const { download, ready, calls, onProgress } = await setUp();
  expect(await ready()).toBe(false);
  await download();
  await download();
  expect(await ready()).toBe(true);
  expect(calls).toHaveLength(1);
  expect(onProgress).toHaveBeenLastCalledWith({ done: content.length, total: content.length });
});

test("a file that the user put there is used", async () => {
  const { download, path, calls } = await setUp();
  await writeFile(path, content);
  await download();
  expect(calls).toEqual([]);
});

test.each([
  ["half a file", content.subarray(0, 1000)],
  ["other bytes of the right length", randomBytes(content.length)],
])("%s is not ready, and is replaced", async (_, bytes) => {
  const { download, ready, path } = await setUp();
  await writeFile(path, bytes);
  expect(await ready()).toBe(false);
  await download();
  expect(content.equals(await readFile(path))).toBe(true);
});

test.each<[string, string, (response: ServerResponse) => unknown]>([
  ["a refusal", "download-failed", (response) => response.writeHead(403).end()],
  ["a broken connection", "download-failed", (response) => response.write("start", () => response.destroy())],
  ["a proxy's page", "download-damaged", (response) => response.end("<html>Blocked</html>")],
  ["too many bytes", "download-damaged", (response) => response.write(Buffer.concat([content, content]))],
])("%s gives %s and leaves nothing", async (_, code, answer) => {
  const { download, listing } = await setUp(answer);
  await expect(download()).rejects.toMatchObject({ code });
  expect(await listing()).toEqual([]);
});

test("two downloads at once leave one whole file", async () => {
  const { download, ready, listing } = await setUp();
  await Promise.all([download(), download()]);
  expect([await ready(), await listing()]).toEqual([true, ["weights"]]);
});

test("an abandoned part is removed, and another process's live one is kept", async () => {
  const { download, path, listing } = await setUp();
  await writeFile(`${path}.part-old`, "x");
  await utimes(`${path}.part-old`, 0, 0);
  await writeFile(`${path}.part-live`, "x");
  await download();
  expect(await listing()).toEqual(["weights", "weights.part-live"]);
});

test("without the models a page is not described, and the cause is named", async () => {
  const { folder } = await setUp();
  expect(await modelsReady(folder)).toBe(false);
  const described = describePage({ title: "Cats", prose: "", figures: [] }, { modelsFolder: folder });
  await expect(described).rejects.toMatchObject({ code: "models-missing" });
});
