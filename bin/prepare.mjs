// npm runs this before it packs the project, as it does when installing from a git address.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { build, root } from "./build.mjs";
import { installPackages } from "./setup.mjs";

if (!existsSync(join(root, "node_modules"))) installPackages();
build(root, { site: true, basePath: "" });
