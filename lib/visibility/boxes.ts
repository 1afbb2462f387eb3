export const VIEWPORT = { width: 1280, height: 800 } as const;

export const COMPONENT_KINDS = ["heading", "contents", "text", "figure", "ad"] as const;
export type ComponentKind = (typeof COMPONENT_KINDS)[number];

/** CSS pixels from the top left corner of the page. */
export type Box = { x: number; y: number; width: number; height: number };
export type Component = Box & { kind: ComponentKind };

export type VisibilityProblem = "blank" | "styles-missing" | "page-size" | "huge-pictures" | "slow-to-draw";

/** The place of a picture that has not arrived. `isNeeded` if it shows on a judged screen, or the layout depends on it. */
export type PictureSlot = {
  addresses: string[];
  width: number;
  height: number;
  isSized: boolean;
  isNeeded: boolean;
};
