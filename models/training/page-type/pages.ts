// The labelled pages that the page-type model is fitted and measured on.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { readDataset, unpackDataset } from "../datasets";

export type WcxbPage = {
  site: string;
  url: string;
  type: string;
  heldOut: boolean;
  html(): string;
  mainText(): string;
};
export type OfflinePage = { site: string; explanatory: boolean; origin: string; path: string };

/** A fixed number from 0 to `count` − 1 for a site, so that all its pages fall on one side of any split. */
export function foldOf(site: string, count: number): number {
  return (
    createHash("sha1")
      .update(site.replace(/^www\./, ""))
      .digest()
      .readUInt32BE() % count
  );
}

/** `heldOut` marks the third of the sites that the rules for main text were not developed on. */
export function wcxbPages(): WcxbPage[] {
  const folder = join(unpackDataset("pages/wcxb/dev.tar.xz"), "dev");
  const rows = parse<Record<"id" | "page_type" | "domain" | "url", string>>(
    readDataset("pages/wcxb/index.csv"),
    { columns: true },
  );
  return rows.map(({ id, page_type, domain, url }) => ({
    site: domain,
    url,
    type: page_type,
    heldOut: foldOf(domain, 3) === 0,
    html: () => readFileSync(join(folder, `${id}.html`), "utf8"),
    mainText: () =>
      JSON.parse(readFileSync(join(folder, `${id}.json`), "utf8")).ground_truth.main_content ?? "",
  }));
}

export function offlinePages(): OfflinePage[] {
  const folder = join(unpackDataset("pages/offline-web/pages.tar.xz"), "pages");
  const rows = parse<Record<"id" | "site" | "origin" | "kind", string>>(
    readDataset("pages/offline-web/index.csv"),
    { columns: true },
  );
  return rows.map(({ id, site, origin, kind }) => ({
    site,
    origin,
    explanatory: kind === "explanatory",
    path: join(folder, `${id}.html`),
  }));
}
