// Computes the network's inputs with the product's own code, and writes them where Python can read them.
import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { COMPONENT_KINDS } from "@/lib/visibility/boxes";
import type { Look } from "@/lib/visibility/capture";
import { FACTORS } from "@/lib/visibility/factors";
import { CELLS } from "@/lib/visibility/grid";
import { inputsOf } from "@/lib/visibility/network";
import { readPicture } from "@/lib/visibility/picture";
import { readDataset, unpackDataset } from "../datasets";
import { readRatings } from "./labels";
import type { Rendered } from "./render";

/** These are shown again with the original's measurements, so that the pixels learn to catch what those miss. */
const PLAIN_TO_SEE = ["fog", "grain", "scan lines", "stripes", "loud background", "link farm"];

const calista = <Row>(file: string): Row[] =>
  parse<Row>(readDataset(`appeal/calista-pairs/${file}`), { columns: true, cast: true });

/** `pixels.bin` and `masks.bin` hold one record a screen, and `index.json` refers to screens by number. */
export async function writeInputs(rendered: AsyncIterable<Rendered>, folder: string): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  let count = 0;
  const addScreen = (pixels: Uint8Array, masks: Float32Array): number => {
    appendFileSync(join(folder, "pixels.bin"), pixels);
    appendFileSync(join(folder, "masks.bin"), new Uint8Array(masks.buffer));
    return count++;
  };
  const addPicture = async (bytes: Uint8Array): Promise<number> => {
    const [first] = (await readPicture(bytes)).screens as [Uint8Array];
    return addScreen(first, new Float32Array(COMPONENT_KINDS.length * CELLS));
  };
  const addLook = async (look: Look): Promise<{ screens: number[]; severities: number[] }> => {
    const { screens, masks, factorValues } = await inputsOf(look);
    const masksAt = (at: number): Float32Array =>
      Float32Array.from(masks.flatMap((mask) => [...mask.subarray(at * CELLS, (at + 1) * CELLS)]));
    return {
      screens: screens.map((pixels, at) => addScreen(pixels, masksAt(at))),
      severities: factorValues.map(({ severity }) => severity),
    };
  };

  const ratings = readRatings();
  const pages = [];
  for await (const { sample, look, picture, copies } of rendered) {
    const original = await addLook(look);
    const added = [];
    for (const { group, kind, strength, look } of copies) {
      const copy = { harmless: group === "harmless", strength, ...(await addLook(look)) };
      added.push(copy);
      if (PLAIN_TO_SEE.includes(kind)) added.push({ ...copy, severities: original.severities });
    }
    pages.push({
      site: sample.site,
      rating: ratings.get(sample.id),
      picture: await addPicture(picture),
      ...original,
      copies: added,
    });
  }

  const images = unpackDataset("appeal/calista-pairs/images.tar.xz");
  const screenOf = new Map<number, number>();
  for (const { id, file } of calista<{ id: number; file: string }>("index.csv")) {
    screenOf.set(id, await addPicture(readFileSync(join(images, file))));
  }
  const votes = calista<{ a: number; b: number; wins_a: number; wins_b: number }>("pairs.csv").map(
    ({ a, b, wins_a, wins_b }) => [screenOf.get(a), screenOf.get(b), wins_a, wins_b],
  );
  const priors = FACTORS.map(({ prior }) => prior);
  writeFileSync(join(folder, "index.json"), JSON.stringify({ priors, pages, votes }));
}
