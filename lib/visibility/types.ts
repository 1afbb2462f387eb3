export const VIEWPORT = { width: 1280, height: 800 } as const;

export const COMPONENT_KINDS = ["heading", "contents", "text", "figure", "ad"] as const;
export type ComponentKind = (typeof COMPONENT_KINDS)[number];

/** CSS pixels from the top left corner of the page. */
export type Box = { x: number; y: number; width: number; height: number };
export type Component = Box & { kind: ComponentKind };

/** One cause of a score. `messages/visibility.ts` puts `code` and `value` into words. */
export type Reason = {
  code: string;
  value: number;
  component: ComponentKind | "layout";
  /** How much it raised or lowered the score. */
  effect: number;
  /** Where on the page it can be seen. */
  regions: Box[];
};

export type VisibilityProblem = "blank" | "styles-missing";

/** Reasons come strongest first. */
export type Visibility = { score: number; reasons: Reason[] };
