import type { Added } from "@/lib/features/library";
import { en } from "@/messages/en";
import { count } from "@/messages/en/format";
import { print, printJson } from "./output";
import { warnIfNew, withInstallation, withLegible } from "./session";

const ASSETS_NAMED = 10;
const REASONS = {
  hidden: "Hidden files and node_modules are left out.",
  link: "It is a symbolic link. Copy the file here, or add its own folder.",
  "other-type": "Legible does not read this kind of file.",
  unreadable: "It could not be opened. Check its permissions and its name.",
};

function tellLeftOut({ unread, passedOver }: Added): void {
  const tell = (path: string, why: string): void => console.error(`Skipped ${JSON.stringify(path)}: ${why}`);
  for (const { path, problem } of unread) tell(path, en.problems[problem]);
  for (const { path, reason } of passedOver) if (reason !== "asset") tell(path, REASONS[reason]);
  const assets = passedOver.flatMap(({ path, reason }) => (reason === "asset" ? JSON.stringify(path) : []));
  const more = assets.length > ASSETS_NAMED ? ` and ${assets.length - ASSETS_NAMED} more` : "";
  if (assets.length > 0)
    console.error(
      `Served with the pages, but not searched: ${assets.slice(0, ASSETS_NAMED).join(", ")}${more}`,
    );
}

export function add(places: string[]): Promise<void> {
  warnIfNew();
  return withLegible(async ({ library }) => {
    for (const place of places) {
      const added = await library.add(place);
      const { location, pages, removed } = added;
      tellLeftOut(added);
      print(
        `Added ${count(pages, "page")} from ${location}`,
        removed > 0 && `Removed ${count(removed, "page")} that it no longer has`,
      );
      if (pages + removed === 0) process.exitCode = 1;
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
