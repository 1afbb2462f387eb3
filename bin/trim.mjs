// Takes out of node_modules what Legible never loads on this machine. Docker's build runs it too.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

const UNUSED = [
  /\.[cm]?[jt]s\.map$/,
  // ONNX Runtime comes with every platform's build, and Prisma with every database's.
  new RegExp(`^onnxruntime-node/bin/[^/]+/(?!${process.platform}/${process.arch}/)[^/]+/[^/]+/`),
  /query_compiler_\w+\.(mysql|sqlserver|cockroachdb)\./,
];

/** @param {string} packages a `node_modules` folder */
export function trimPackages(packages) {
  for (const path of readdirSync(packages, { recursive: true, encoding: "utf8" }))
    if (UNUSED.some((unused) => unused.test(path.replaceAll("\\", "/"))))
      rmSync(join(packages, path), { recursive: true, force: true });
}
