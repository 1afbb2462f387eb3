import { readFileSync } from "node:fs";
import { shippedPath } from "@/lib/paths";
import { difficultyOf } from "./item";

/** `real` is sorted, easiest first. `madeUp` look like English but are not. */
type PlacementWords = { real: readonly string[]; madeUp: readonly string[] };

let loaded: PlacementWords | undefined;

function read(file: string): string[] {
  return readFileSync(shippedPath("models/lexicon", file), "utf8").trim().split(/\s+/);
}

/** Fixed lists, since children take the test too and no filter over the whole lexicon keeps out every slur. */
export function placementWords(): PlacementWords {
  loaded ??= {
    real: read("placement-words.txt").sort((a, b) => difficultyOf(a) - difficultyOf(b)),
    madeUp: read("made-up-words.txt"),
  };
  return loaded;
}
