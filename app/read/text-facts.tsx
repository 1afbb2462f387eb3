import { ExternalLink, Printer, Zap } from "lucide-react";
import type { ReactElement } from "react";
import { documentIdOf, urlOf } from "@/lib/features/reader/client";
import { siteOf } from "@/lib/url";
import { Link } from "../_components/link";
import type { RequestContext } from "../_server/context";
import { PrintAsHandout } from "./print-as-handout";
import { Share } from "./share";

const TOOL = "link inline-flex min-h-9 items-center gap-1";

export function Original({
  url,
  context: { legible, t },
}: {
  url: string;
  context: RequestContext;
}): ReactElement {
  return (
    <a href={legible.library.linkTo(url)} rel="noreferrer" className={TOOL}>
      <ExternalLink /> {legible.library.serves(url) ? t.read.originalFile : t.read.original(siteOf(url))}
    </a>
  );
}

type Props = {
  target: string;
  facts: string[];
  shortPath: string | null;
  handoutPath: string;
  context: RequestContext;
};

/** The line under a text's title: what it is like, and what can be done with it. */
export function TextFacts({ target, facts, shortPath, handoutPath, context }: Props): ReactElement {
  const [id, url] = [documentIdOf(target), urlOf(target)];
  return (
    <div className="hint -my-2 flex flex-wrap items-center gap-x-4">
      <p>{facts.join(" · ")}</p>
      {shortPath && (
        <Link href={shortPath} title={context.t.teaching.keyPassages} className={TOOL}>
          <Zap /> {context.t.teaching.shortWay}
        </Link>
      )}
      {url && <Original url={url} context={context} />}
      <Link href={handoutPath} className={TOOL}>
        <Printer /> {context.t.teaching.print}
      </Link>
      {id && <Share id={id} context={context} />}
      <PrintAsHandout path={handoutPath} />
    </div>
  );
}
