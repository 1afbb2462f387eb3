// Rebuilds models/visibility/: npx tsx models/training/visibility/rebuild.ts
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { shippedPath } from "@/lib/paths";
import { writeInputs } from "./inputs";
import { fitWith } from "./python";
import { renderedPages } from "./render";
import { WORK_FOLDER } from "./sources";
import { themedPages } from "./themed";

const folder = join(WORK_FOLDER, "inputs");
// The themed pages help the picture network, but leave the page network less well calibrated.
for (const [file, more] of [
  ["page.onnx", []],
  ["picture.onnx", themedPages()],
] as const) {
  await writeInputs(renderedPages("train", more), folder);
  fitWith(join(import.meta.dirname, "fit_visibility.py"), [folder, folder]);
  copyFileSync(join(folder, file), shippedPath("models/visibility", file));
}
