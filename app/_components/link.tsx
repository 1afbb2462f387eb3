import NextLink from "next/link";
import type { ComponentProps, ReactElement } from "react";

/** Every page is made for its learner and may start work, so none is fetched before it is asked for. */
export function Link(props: ComponentProps<typeof NextLink>): ReactElement {
  return <NextLink prefetch={false} {...props} />;
}
