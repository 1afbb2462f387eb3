// Times every path, beside its baseline or peer in the same run. See docs/speed.md.
import { readdirSync } from "node:fs";
import { cpus, loadavg, totalmem } from "node:os";
import { options } from "./options";

const files = readdirSync(import.meta.dirname).filter(
  (file) =>
    file.endsWith(".bench.ts") &&
    (options.names.length === 0 || options.names.some((name) => file.includes(name))),
);
if (files.length === 0) throw new Error(`No benchmark is named ${options.names.join(" or ")}.`);

console.log(
  `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}`,
);
console.log("Each figure is a median, with its quartiles. Ratios are of pairs timed in turn.");
for (const file of files) {
  console.log(`\n${file.replace(".bench.ts", "")} (load average ${loadavg()[0].toFixed(1)})`);
  await (await import(`./${file}`)).default();
}
