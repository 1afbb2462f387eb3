// Where the browser really drew the reader's glosses.
import { expect } from "@playwright/test";

/** As a string, so that no helper of the TypeScript compiler's is sent to the page with it. */
const ON_SCREEN = `(() => {
  const marked = [...document.querySelectorAll(".article [data-new]")].filter((word) => {
    const { top, bottom } = word.getBoundingClientRect();
    return top > 0 && bottom < innerHeight;
  });
  const glosses = marked.flatMap((word) => {
    const style = getComputedStyle(word, "::after");
    if (style.content === "none") return [];
    const [own, area] = [word.getClientRects()[0], (word.closest("td, th") ?? word.closest(".article")).getBoundingClientRect()];
    const [left, top] = [own.left + parseFloat(style.left), own.top + parseFloat(style.top)];
    const [right, bottom] = [left + parseFloat(style.width), top + parseFloat(style.height)];
    const isWhole = style.overflowX === "visible" && bottom - top < 2 * parseFloat(style.fontSize);
    const isCut = !isWhole || left < area.left - 1 || right > area.right + 1;
    return { text: word.dataset.gloss, left, right, top, bottom, isCut, isAstray: right < own.left || left > own.right };
  });
  return { marked: marked.length, waiting: marked.some((word) => word.dataset.gloss === undefined), glosses };
})()`;

/** Scrolls through the text, and names each gloss that is cut, away from its word, or touching another. */
export async function glossFaults(page: { evaluate(script: string): Promise<unknown> }, screens: number) {
  const found = { marked: 0, glosses: 0, faults: [] as string[] };
  for (let screen = 0; screen < screens; screen++) {
    await page.evaluate(`scrollTo(0, ${screen} * innerHeight)`);
    await expect.poll(async () => (await page.evaluate(ON_SCREEN)).waiting, { timeout: 20_000 }).toBe(false);
    const { marked, glosses } = await page.evaluate(ON_SCREEN);
    found.marked += marked;
    found.glosses += glosses.length;
    for (const [at, one] of glosses.entries()) {
      if (one.isCut || one.isAstray) found.faults.push(`${one.isCut ? "cut" : "astray"}: ${one.text}`);
      for (const other of glosses.slice(0, at))
        if (
          one.left < other.right &&
          other.left < one.right &&
          one.top < other.bottom &&
          other.top < one.bottom
        )
          found.faults.push(`overlap: ${one.text} | ${other.text}`);
    }
  }
  return found;
}
