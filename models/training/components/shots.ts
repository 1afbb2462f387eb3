// The detector's pictures and boxes, site by site. They are rendered once and kept in the temp folder.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { pdfPicture } from "@/lib/page/pdf/picture";
import { COMPONENT_KINDS, VIEWPORT } from "@/lib/visibility/boxes";
import { shuffled } from "../visibility/chance";
import { type Sample, samplePages } from "../visibility/pages";
import { STYLE_PACKAGES, unpackManuals } from "../visibility/sources";
import { stockOf } from "./content";
import { diceFor } from "./dice";
import { articlePage, homePage } from "./frames";
import { themes } from "./generators";
import { PAPER_FACES, paginate, paper } from "./papers";
import { restyle, restyling } from "./restyle";
import { type Labels, type Part, partOf, partOfSite, partOfStyle, readLabels } from "./split";
import { boxesWithin, openStudio, type Shot, shrink, type Tab } from "./studio";
import { FOLDER } from "./tools";

export type Group = "themes" | "PDFs" | "real sites";
type Site = {
  name: string;
  group: Group;
  part: Part;
  folder?: () => string;
  shoot: (tab: Tab) => AsyncGenerator<Shot>;
};

const WIDTHS = [...Array<number>(10).fill(1280), 1366, 1366, 1366, 1100, 1000, 800, 430];
const TWO_SCREENS = 2 * VIEWPORT.height;

/** Loads a page in a window two screens tall, and photographs it in several stylings. */
async function* restyled(
  tab: Tab,
  key: string,
  part: Part,
  count: number,
  load: () => Promise<void>,
  known: Shot["known"],
) {
  const dice = diceFor(`${key} styling`);
  // Only the generators' themes have a layout for narrow windows.
  const width = dice.one(key.includes("/") ? WIDTHS : WIDTHS.slice(0, -2));
  const height = Math.round((TWO_SCREENS * width) / VIEWPORT.width);
  await tab.page.setViewportSize({ width, height });
  await load();
  for (let at = 0; at < count; at++) {
    await tab.page.evaluate(restyle, restyling(dice, stockOf(part), at === 0));
    const { jpeg, components } = await tab.photograph(height, dice.odds(0.25));
    if (components.length > 0) yield { jpeg, components, known };
  }
}

const generatedSites = (): Site[] =>
  themes().map(({ name, part, build }) => ({
    name,
    group: "themes",
    part,
    folder: () => build().folder,
    async *shoot(tab) {
      for (const path of build().paths)
        yield* restyled(
          tab,
          name + path,
          part,
          part === "train" ? 3 : 2,
          () => tab.open(path),
          COMPONENT_KINDS,
        );
    },
  }));

const styledSites = (): Site[] =>
  [...STYLE_PACKAGES, ["unstyled", "", []] as const].map(([name, , sheets]) => {
    const part = partOfStyle(name);
    return {
      name,
      group: "themes",
      part,
      async *shoot(tab) {
        for (let at = 0; at < (part === "train" ? 36 : 6); at++) {
          const key = `${name.replace("/", " ")} ${at}`;
          const [dice, isHome] = [diceFor(key), at % 6 === 5];
          const sheet = sheets.length > 0 ? `/styles/${name}/${dice.one(sheets)}` : "";
          const html = (isHome ? homePage : articlePage)(dice, stockOf(part), sheet);
          yield* restyled(
            tab,
            key,
            part,
            isHome ? 1 : 2,
            () => tab.show(html),
            isHome ? ["ad"] : COMPONENT_KINDS,
          );
        }
      },
    };
  });

const SHEETS = 2;
const POINTS = 72 / 96;

const printedSites = (): Site[] =>
  PAPER_FACES.map((face) => {
    const [name, part] = [`paper ${face}`, partOf(`paper ${face}`)];
    return {
      name,
      group: "PDFs",
      part,
      async *shoot(tab) {
        for (let at = 0; at < (part === "train" ? 8 : 5); at++) {
          const { html, ...size } = paper(diceFor(`${name} ${at}`), stockOf(part), face);
          await tab.show(html);
          const sheets = await tab.page.evaluate(paginate, SHEETS);
          const pdf = await tab.page.pdf({ preferCSSPageSize: true, printBackground: true });
          const whole = `0-0-0-${Math.round(size.width * POINTS)}-${Math.round(size.height * POINTS)}`;
          for (const [index, components] of sheets.entries()) {
            const jpeg = await shrink((await pdfPicture(pdf, `${index + 1}-${whole}`)) as Buffer);
            yield { jpeg, components: boxesWithin(components, size), known: COMPONENT_KINDS };
          }
        }
      },
    };
  });

/** A few more pages of a manual. Small files are stubs and redirects. */
function neighbours({ site, path }: Sample): string[] {
  const folder = dirname(path).replace("/manuals", unpackManuals([site]));
  const names = readdirSync(folder).filter(
    (name) => name.endsWith(".html") && name !== basename(path) && statSync(join(folder, name)).size > 6000,
  );
  return shuffled(path, names.sort())
    .slice(0, 4)
    .map((name) => `${dirname(path)}/${name}`);
}

/** Where a page has model labels, they stand in for the probe's boxes. */
async function* realShots(tab: Tab, page: Sample, part: Part, labels?: Labels): AsyncGenerator<Shot> {
  if (!labels && !page.getsCopies) return;
  const more = page.path.startsWith("/manuals") ? neighbours(page) : [];
  for (const path of [page.path, ...(part === "train" ? more : [])]) {
    await tab.open(path);
    const tallest = labels?.height ?? (part === "train" ? 2 : 1) * TWO_SCREENS;
    const { jpeg, components, isBroken } = await tab.photograph(tallest, true);
    if (labels) {
      const labelled = COMPONENT_KINDS.flatMap((kind) =>
        (labels.boxes[kind] ?? []).map(([x, y, width, height]) => ({ kind, x, y, width, height })),
      );
      yield { jpeg, components: labelled, known: COMPONENT_KINDS.filter((kind) => labels.boxes[kind]) };
    } else if (!isBroken) yield { jpeg, components, known: COMPONENT_KINDS };
  }
}

function realSites(): Site[] {
  const [labels, real] = [readLabels(), samplePages().filter(({ html }) => !html)];
  return [...new Set(real.map(({ site }) => site))].map((name) => {
    const pages = real.filter(({ site }) => site === name);
    const part = partOfSite(pages, labels);
    return {
      name,
      group: "real sites",
      part,
      async *shoot(tab) {
        // The face in which code was set on the screenshots that were labelled.
        await tab.cdp.send("Page.setFontFamilies", { fontFamilies: { fixed: "Courier New" } });
        for (const page of pages)
          yield* realShots(
            tab,
            page,
            part,
            labels.find(({ id }) => id === page.id),
          );
      },
    };
  });
}

export const allSites = (): Site[] => [
  ...generatedSites(),
  ...styledSites(),
  ...printedSites(),
  ...realSites(),
];

export const shotsFolder = (part: Part): string => join(FOLDER, "shots", part);

/** One line of a site's `.json` file. `file` is the picture beside it. */
export type Kept = Omit<Shot, "jpeg"> & { file: string; site: string; group: Group };

/** Renders the sites of a part that are not yet kept, and lists all its shots. */
export async function shotsOf(part: Part): Promise<Kept[]> {
  const sites = allSites().filter((site) => site.part === part);
  const stem = ({ name, group }: Site): string =>
    join(shotsFolder(part), `${group} ${name}`.replace(/\W+/g, "-"));
  const missing = sites.filter((site) => !existsSync(`${stem(site)}.json`));
  if (missing.length > 0) {
    console.error(`Rendering ${missing.length} sites into ${shotsFolder(part)}`);
    mkdirSync(shotsFolder(part), { recursive: true });
    const studio = await openStudio();
    try {
      for (const site of missing) {
        const kept: Kept[] = [];
        await studio.withTab(site.folder?.() ?? FOLDER, async (tab) => {
          for await (const { jpeg, ...shot } of site.shoot(tab)) {
            const file = `${stem(site)}-${kept.length}.jpg`;
            writeFileSync(file, jpeg);
            kept.push({ ...shot, file, site: site.name, group: site.group });
          }
        });
        writeFileSync(`${stem(site)}.part`, JSON.stringify(kept));
        renameSync(`${stem(site)}.part`, `${stem(site)}.json`);
      }
    } finally {
      await studio.close();
    }
  }
  return sites.flatMap((site) => JSON.parse(readFileSync(`${stem(site)}.json`, "utf8")));
}
