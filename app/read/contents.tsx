import type { ReactElement } from "react";
import type { Messages } from "@/messages";
import { ContentsFold } from "./contents-fold";
import { InnerLinks } from "./inner-links";

type Props = { target: string; part: number; vocabulary?: number; isListed: boolean; t: Messages };

/** The ways from one place in a text to another: its own links, and the contents of a long one. */
export function Contents({ target, part, vocabulary, isListed, t }: Props): ReactElement {
  return (
    <>
      {isListed && (
        <ContentsFold
          key={`${target} ${part}`}
          {...{ target, vocabulary }}
          label={t.books.contents}
          waiting={t.books.counting}
        />
      )}
      <InnerLinks target={target} part={part} />
    </>
  );
}
