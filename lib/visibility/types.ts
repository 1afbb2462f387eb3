import type { Box, ComponentKind } from "./boxes";
import type { ReasonCode } from "./factors";

/** Raise it when the same `Look` would be judged differently. */
export const VISIBILITY_VERSION = 3;

/** One cause of a score. `messages/` puts `code` and `value` into words. */
export type Reason = {
  code: ReasonCode;
  value: number;
  /** Set when it is true of less than half of the text. */
  partly?: true;
  component: ComponentKind | "layout";
  /** In log odds. It does not depend on the rest of the page. */
  term: number;
  /** Its share of how far the score is from that of a page with no merits and no faults. */
  effect: number;
  /** Where on the page it can be seen. */
  regions: Box[];
};

export type Visibility = {
  score: number;
  /** Strongest first, and never empty. */
  reasons: Reason[];
  /** The signed effect of each kind of component, and of everything else as `layout`. */
  contributions: Record<Reason["component"], number>;
};
