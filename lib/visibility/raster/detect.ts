import type { Component } from "../boxes";
import { detectComponents } from "../detector";
import { rounded } from "../measure/geometry";
import { SCREEN } from "../pixels";
import { imageOf, type Raster } from "./raster";

/** In the page's coordinates. */
export async function componentsOn(raster: Raster): Promise<Component[]> {
  const picture = await imageOf(raster).resize(SCREEN.width).png({ compressionLevel: 0 }).toBuffer();
  const found = await detectComponents(picture);
  return found.map(({ kind, ...box }) => ({ kind, ...rounded({ ...box, y: box.y + raster.top }) }));
}
