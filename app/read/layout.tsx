import type { ReactElement, ReactNode } from "react";
import { LevelText } from "../_components/level-text";
import { anyContext } from "../_server/context";
import { ownLevel } from "../_server/own-level";

/** The learner's level, as a tab on the reader's bar. The shelf has no bar, and so no tab. */
export default async function ReadLayout({ children }: { children: ReactNode }): Promise<ReactElement> {
  return (
    <div className="group/read contents">
      {children}
      <div className="pointer-events-none fixed inset-x-0 bottom-16 z-20 mx-auto hidden max-w-[45rem] px-4 group-has-[.article]/read:flex sm:px-6">
        <p className="rounded-t-lg border border-b-0 border-line bg-card px-2 text-xs/4 text-soft">
          <LevelText drawn={ownLevel(await anyContext())} />
        </p>
      </div>
    </div>
  );
}
