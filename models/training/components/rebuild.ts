// Rebuilds models/components/: npx tsx models/training/components/rebuild.ts
import { join } from "node:path";
import { shippedPath } from "@/lib/paths";
import { fitWith } from "../visibility/python";
import { shotsFolder, shotsOf } from "./shots";

const STEPS = 6000;

await shotsOf("train");
fitWith(join(import.meta.dirname, "fit_components.py"), [
  shotsFolder("train"),
  shippedPath("models/components/detector.onnx"),
  String(STEPS),
]);
