// Runs one of Legible's bundled scripts in a page, in a world that the page's own scripts cannot reach.
import { readFile } from "node:fs/promises";
import { once } from "@/lib/once";
import { shippedPath } from "@/lib/paths";
import type { Session } from "@/lib/web/devtools";

type Functions = Record<string, (...args: never[]) => unknown>;
type Call<Script extends Functions> = <Name extends keyof Script & string>(
  name: Name,
  ...args: Parameters<Script[Name]>
) => Promise<ReturnType<Script[Name]>>;

/** Gives a function that puts the script into a frame, and that gives a way to call it there. */
export function pageScript<Script extends Functions>(
  file: "probe" | "trial",
): (cdp: Session, frameId: string) => Promise<Call<Script>> {
  const bundle = once(() => readFile(shippedPath(`dist/${file}.js`), "utf8"));
  return async (cdp, frameId) => {
    const world = await cdp.send("Page.createIsolatedWorld", { frameId });
    let preamble = await bundle();
    return async (name, ...args) => {
      // One JSON string crosses the protocol much faster than the same value as an object.
      const expression = `${preamble};JSON.stringify(probe.${name}(...${JSON.stringify(args)}))`;
      preamble = "";
      const { result, exceptionDetails } = await cdp.send("Runtime.evaluate", {
        expression,
        contextId: world.executionContextId,
      });
      if (exceptionDetails) throw new Error(`The page could not be measured: ${result.description}`);
      return JSON.parse(result.value);
    };
  };
}
