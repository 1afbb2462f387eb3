// Rebuilds models/visibility/: npx tsx models/training/visibility/rebuild.ts
import { join } from "node:path";
import { shippedPath } from "@/lib/paths";
import { writeInputs } from "./inputs";
import { fitWith } from "./python";
import { renderedPages } from "./render";
import { WORK_FOLDER } from "./sources";

const inputs = join(WORK_FOLDER, "inputs");
await writeInputs(renderedPages("train"), inputs);
fitWith(join(import.meta.dirname, "fit_visibility.py"), [inputs, shippedPath("models/visibility")]);
