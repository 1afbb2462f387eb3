import type { ReactElement } from "react";
import { sitePath } from "./paths";

export function Logo({ size }: { size: number }): ReactElement {
  // biome-ignore lint/performance/noImgElement: a small SVG gains nothing from next/image.
  return <img src={sitePath("/icon.svg")} alt="" width={size} height={size} />;
}
