// Rebuilds models/senses/ but for its mixer: npx tsx models/training/senses/rebuild.ts
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { shippedPath } from "@/lib/paths";
import { trainingExamples } from "./examples";
import { writeIrregularForms, writeSynsets } from "./tables";

const work = mkdtempSync(join(tmpdir(), "legible-senses-"));
writeFileSync(join(work, "examples.json"), JSON.stringify(trainingExamples()));
for (const script of ["definitions.py", "fit_encoders.py", "export_encoders.py"]) {
  execFileSync(
    process.env.PYTHON || "python3",
    [join(import.meta.dirname, script), work, shippedPath("models", "senses")],
    { stdio: "inherit" },
  );
}
writeIrregularForms();
writeSynsets(join(work, "synsets.f32"));
rmSync(work, { recursive: true });
