// A browser and a loopback server that turn pages into pictures with boxes.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import type { Page } from "playwright-core";
import sharp from "sharp";
import { type Box, type Component, type ComponentKind, VIEWPORT } from "@/lib/visibility/boxes";
import { readLayout } from "@/lib/visibility/capture";
import { intersection } from "@/lib/visibility/measure/geometry";
import { SCREEN } from "@/lib/visibility/pixels";
import type { Session } from "@/lib/web/devtools";
import { launchTestBrowser } from "@/tests/support/browser";
import { unpackDataset } from "../datasets";
import { installStyles, unpackManuals } from "../visibility/sources";
import { installNodeThemes } from "./tools";

/** The picture is 640 px wide, and the boxes are for a width of 1,280. They are complete for the `known` kinds. */
export type Shot = { jpeg: Uint8Array; components: Component[]; known: readonly ComponentKind[] };

const TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".css", "text/css"],
  [".svg", "image/svg+xml"],
]);

export const shrink = (picture: Uint8Array): Promise<Buffer> =>
  sharp(picture, { ignoreIcc: true }).resize(SCREEN.width).jpeg({ quality: 88 }).toBuffer();

/** Brings boxes to a width of 1,280 and cuts them to a picture. A sliver at its edge is left out. */
export function boxesWithin(
  components: Component[],
  { width, height }: Pick<Box, "width" | "height">,
): Component[] {
  const scaled = (length: number): number => Math.round((length * VIEWPORT.width) / width);
  return components
    .map(({ kind, ...whole }) => {
      const box = intersection(whole, { x: 0, y: 0, width, height });
      return {
        kind,
        x: scaled(box.x),
        y: scaled(box.y),
        width: scaled(box.width),
        height: scaled(box.height),
      };
    })
    .filter((box) => box.width > 8 && box.height > 8);
}

export class Tab {
  constructor(
    readonly page: Page,
    readonly cdp: Session,
    private readonly origin: string,
    private readonly served: { html: string },
  ) {}

  async open(path: string): Promise<void> {
    await this.page.goto(this.origin + path, { timeout: 120_000 });
    // tsx wraps named functions in a helper, which the page must have too.
    await this.page.evaluate("globalThis.__name = (named) => named; document.fonts.ready.then(() => {})");
  }

  show(html: string): Promise<void> {
    this.served.html = html;
    return this.open("/made.html");
  }

  /** The page's top, and the probe's boxes. A search has Chromium draw it small; an uploaded picture is shrunk. */
  async photograph(tallest: number, isShrunk: boolean): Promise<Omit<Shot, "known"> & { isBroken: boolean }> {
    const layout = await readLayout(this.cdp);
    const { width, height: screen } = this.page.viewportSize() ?? VIEWPORT;
    const height = Math.min(tallest, Math.max(screen, layout.height));
    const { data } = await this.cdp.send("Page.captureScreenshot", {
      format: "jpeg",
      quality: isShrunk ? 90 : 75,
      optimizeForSpeed: true,
      captureBeyondViewport: height > screen,
      clip: { x: 0, y: 0, width, height, scale: isShrunk ? 1 : SCREEN.width / width },
    });
    const picture = Buffer.from(data, "base64");
    return {
      jpeg: isShrunk ? await shrink(picture) : picture,
      components: boxesWithin(layout.components, { width, height }),
      isBroken: Boolean(layout.problem),
    };
  }
}

/** `withTab` serves a built site's `folder` at the root. Scripts are off, as they would only look for the network. */
export async function openStudio() {
  const folders = new Map([
    ["saved", unpackDataset("pages/offline-web/pages.tar.xz")],
    ["articles", unpackDataset("articles/images.tar")],
    ["manuals", unpackManuals([])],
    ["styles", installStyles()],
    ["npm", installNodeThemes()],
  ]);
  const served = { html: "", folder: "" };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const [, root = "", ...rest] = pathname.split("/");
    const file = join(folders.get(root) ?? join(served.folder, root), ...rest);
    const body = root === "made.html" ? served.html : await readFile(file).catch(() => undefined);
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES.get(extname(pathname)) ?? "application/octet-stream",
      "cache-control": root === "made.html" ? "no-store" : "max-age=3600",
    });
    response.end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const browser = await launchTestBrowser();
  return {
    async withTab<Result>(folder: string, use: (tab: Tab) => Promise<Result>): Promise<Result> {
      served.folder = folder;
      const page = await browser.newPage({ viewport: VIEWPORT, javaScriptEnabled: false });
      // Playwright describes the same protocol with types of its own.
      const cdp = (await page.context().newCDPSession(page)) as unknown as Session;
      return use(new Tab(page, cdp, origin, served)).finally(() => page.close());
    },
    async close(): Promise<void> {
      await browser.close();
      server.close();
    },
  };
}
