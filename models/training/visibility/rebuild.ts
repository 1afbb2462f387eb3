// Rebuilds models/visibility/: npx tsx models/training/visibility/rebuild.ts
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { shippedPath } from "@/lib/paths";
import { writeInputs } from "./inputs";
import { renderedPages } from "./render";
import { WORK_FOLDER } from "./sources";

const inputs = join(WORK_FOLDER, "inputs");
await writeInputs(renderedPages("train"), inputs);
execFileSync(
  process.env.PYTHON || "python3",
  [join(import.meta.dirname, "fit_visibility.py"), inputs, shippedPath("models/visibility")],
  // glibc would hand each batch's memory back to the system, which doubles the time.
  { stdio: "inherit", env: { ...process.env, MALLOC_MMAP_MAX_: "0", MALLOC_TRIM_THRESHOLD_: "4000000000" } },
);
