import { BookOpenText, ChevronRight } from "lucide-react";
import type { ReactElement } from "react";
import type { Unfinished } from "@/lib/features/progress";
import { readerPath } from "@/lib/features/reader/client";
import type { Messages } from "@/messages";
import { Link } from "./link";
import { ProgressBar } from "./progress-bar";

export function ContinueReading({ text, t }: { text: Unfinished; t: Messages }): ReactElement {
  const { target, title, part, share } = text;
  return (
    <Link
      href={readerPath(target)}
      className="panel flex items-center gap-3 py-3.5 text-left transition-colors hover:bg-wash"
    >
      <span className="grid min-w-0 flex-1 grid-cols-1 gap-1">
        <span className="hint flex items-center gap-1.5">
          <BookOpenText className="text-accent" /> {t.progress.continueReading}
          {part > 1 && ` · ${t.progress.part(part)}`}
        </span>
        <b lang="en" className="line-clamp-2 text-lg/snug">
          {title || target}
        </b>
        <ProgressBar share={share} className="mt-1.5" />
      </span>
      <ChevronRight className="text-soft" />
    </Link>
  );
}
