// Rebuilds models/prompt-forest/: npx tsx models/training/prompt-forest/rebuild.ts
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { shippedPath } from "@/lib/paths";
import { PROMPT_FEATURES } from "@/lib/thumbnail/features";
import { CLASSES } from "@/lib/thumbnail/forest";
import { cachedHubModels, promptsOf, readArticles } from "./captions";
import { buildWordTable } from "./words";

buildWordTable();
const models = await cachedHubModels();
const prompts = [];
for (const article of readArticles().filter(({ split }) => split !== "test")) {
  prompts.push(...(await promptsOf(article, models)).prompts);
}
const examples = {
  names: PROMPT_FEATURES,
  features: prompts.map(({ features }) => features),
  labels: prompts.map(({ label }) => CLASSES.indexOf(label)),
};
execFileSync(
  process.env.PYTHON || "python3",
  [join(import.meta.dirname, "fit_prompt_forest.py"), shippedPath("models", "prompt-forest")],
  { input: JSON.stringify(examples), stdio: ["pipe", "inherit", "inherit"] },
);
