// The five components against model-labelled boxes, on pages rendered as a search renders them.
// docs/components.md has the labelling rule.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import PQueue from "p-queue";
import { inBrowser } from "@/lib/analysis/steps/look";
import type { Tools } from "@/lib/analysis/steps/tools";
import { readSettings } from "@/lib/settings";
import { memoryLimiters } from "@/lib/store/limiters";
import { type Box, COMPONENT_KINDS, type ComponentKind, VIEWPORT } from "@/lib/visibility/boxes";
import { type Look, SCREEN_SIZE } from "@/lib/visibility/capture";
import { detectComponents } from "@/lib/visibility/detector";
import { intersection, shareInside } from "@/lib/visibility/measure/geometry";
import { createTabs } from "@/lib/web/tabs";
import { createWeb } from "@/lib/web/web";
import { overlapOf } from "@/models/training/components/precision";
import { readLabels } from "@/models/training/components/split";
import { unpackDataset } from "@/models/training/datasets";
import type { Figure } from "./main";

/** The product uses neither. They show what the detector's ads would do to the DOM's. */
const WITH_PIXELS = ["with the detector's ads", "with those that are linked pictures"] as const;
type Row = ComponentKind | (typeof WITH_PIXELS)[number];
type Tally = { split: string; row: Row; labelled: number; found: number; matched: number };

/** A font or a Chromium of another version moves a few boxes across the overlap that counts as a match. */
const NOISE = 0.01;

const TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".css", "text/css"],
  [".svg", "image/svg+xml"],
]);

async function servePages() {
  const folder = join(unpackDataset("pages/offline-web/pages.tar.xz"), "pages");
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const file = await readFile(join(folder, pathname)).catch(() => undefined);
    response.writeHead(file ? 200 : 404, { "content-type": TYPES.get(extname(pathname)) ?? "image/webp" });
    response.end(file);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  return server;
}

function countMatches(labelled: Box[], found: Box[]) {
  const free = new Set(found);
  return labelled.filter((label) => {
    const match = [...free].find((box) => overlapOf(label, box) >= 0.5);
    return match !== undefined && free.delete(match);
  }).length;
}

const LINKED_PICTURES = `[...document.querySelectorAll("a[href] img")].map((img) => img.getBoundingClientRect().toJSON())`;

async function boxesByRow({ layout, screens }: Look, linked: Box[]): Promise<[Row, ComponentKind, Box[]][]> {
  const inDom = (wanted: ComponentKind) => layout.components.filter(({ kind }) => kind === wanted);
  const ads = inDom("ad");
  const seen: Box[] = [];
  for (const { top, jpeg } of screens) {
    const found = (await detectComponents(jpeg)).map((box) => ({ ...box, y: box.y + top }));
    const known = [...ads, ...seen];
    const isNew = (box: Box) => known.every((ad) => shareInside(box, ad) < 0.5 && shareInside(ad, box) < 0.5);
    seen.push(...found.filter((box) => box.kind === "ad" && isNew(box)));
  }
  const pictures = seen.flatMap((box) => linked.find((picture) => overlapOf(picture, box) >= 0.5) ?? []);
  return [
    ...COMPONENT_KINDS.map((kind): [Row, ComponentKind, Box[]] => [kind, kind, inDom(kind)]),
    [WITH_PIXELS[0], "ad", [...ads, ...seen]],
    [WITH_PIXELS[1], "ad", [...ads, ...pictures]],
  ];
}

function figuresOf(split: string, tallies: Tally[]): Figure[] {
  const target = (atLeast: number) => (split === "held-out" ? { atLeast } : {});
  const f1 = (row: Row) => {
    const total = (count: "labelled" | "found" | "matched") =>
      tallies.filter((t) => t.split === split && t.row === row).reduce((sum, t) => sum + t[count], 0);
    return {
      value: (2 * total("matched")) / (total("labelled") + total("found")),
      note: `(${total("labelled")} labelled, ${total("found")} found, ${total("matched")} matched)`,
      noise: NOISE,
    };
  };
  const perKind = COMPONENT_KINDS.map((kind) => ({
    name: `${kind} F1, ${split}`,
    ...f1(kind),
    ...(kind === "ad" && target(0.8)),
  }));
  const mean = perKind.reduce((sum, { value }) => sum + value, 0) / perKind.length;
  return [
    ...perKind,
    ...WITH_PIXELS.map((row): Figure => ({ name: `  ${row}`, ...f1(row), better: "neither" })),
    { name: `mean F1, ${split}`, value: mean, noise: NOISE, ...target(0.9) },
  ];
}

export default async function evaluate(): Promise<Figure[]> {
  const server = await servePages();
  const web = createWeb(
    readSettings({ LEGIBLE_OFFLINE: "1", LEGIBLE_ALLOW_HOSTS: "127.0.0.1" }),
    memoryLimiters,
    async () => null,
  );
  const tools = {
    web,
    tabs: createTabs(SCREEN_SIZE),
    renders: new PQueue(),
    pool: { async turn() {} },
  } as Tools;
  const tallies: Tally[] = [];
  try {
    for (const { id, split, height, boxes } of readLabels()) {
      const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${id}.html`;
      const { look, linked } = await inBrowser(
        { url, html: await (await fetch(url)).text() },
        tools,
        async (cdp, takeLook) => {
          // The face in which code was set on the screenshots that were labelled.
          await cdp.send("Page.setFontFamilies", { fontFamilies: { fixed: "Courier New" } });
          const { result } = await cdp.send("Runtime.evaluate", {
            expression: LINKED_PICTURES,
            returnByValue: true,
          });
          return { look: await takeLook(), linked: result.value as Box[] };
        },
      );
      for (const [row, kind, all] of await boxesByRow(look, linked)) {
        const labelled = boxes[kind]?.map(([x, y, width, height]) => ({ x, y, width, height }));
        if (!labelled) continue;
        // A sliver at the lower edge is too thin to label from a screenshot.
        const found = all
          .filter(({ y }) => y < height - 16)
          .map((box) => intersection(box, { x: 0, y: 0, width: VIEWPORT.width, height }));
        const matched = countMatches(labelled, found);
        tallies.push({ split, row, labelled: labelled.length, found: found.length, matched });
      }
    }
  } finally {
    await Promise.all([tools.tabs.close(), web.close()]);
    server.close();
  }
  return ["development", "held-out"].flatMap((split) => figuresOf(split, tallies));
}
