import { en } from "@/messages/en";
import { count } from "@/messages/en/format";
import { print, printJson } from "./output";
import { warnIfNew, withInstallation, withLegible } from "./session";

export function add(places: string[]): Promise<void> {
  warnIfNew();
  return withLegible(async ({ library }) => {
    for (const place of places) {
      const { location, pages, skipped } = await library.add(place);
      for (const { path, problem } of skipped)
        console.error(`Skipped ${JSON.stringify(path)}: ${en.problems[problem]}`);
      print(`Added ${count(pages, "page")} from ${location}`);
      if (pages === 0) process.exitCode = 1;
    }
  });
}

export const list = ({ json }: { json?: boolean }): Promise<void> =>
  withInstallation(async ({ library }) => {
    const sources = await library.list();
    if (json) printJson(sources);
    else if (sources.length === 0)
      print("The library is empty. Add to it with: legible library add FOLDER-or-URL");
    else print(...sources.map(({ location, pages }) => `${location} (${count(pages, "page")})`));
  });

export const remove = (places: string[]): Promise<void> =>
  withInstallation(async ({ library }) => {
    for (const place of places) {
      await library.remove(place);
      print(`Removed ${place}`);
    }
  });
