import { expect, test } from "vitest";
import { article, pageOf } from "./pages";

const PNG = `data:image/png;base64,${"iVBO".repeat(100)}/ad/logo`;
const svg = (inside: string) =>
  `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 600 400'>${inside}</svg>`;

test.each([
  PNG,
  "embedded:word%2Fmedia%2Fimage1.png",
  `data:image/svg+xml,${encodeURIComponent(svg("<circle r='9'/>"))}`,
  `data:image/svg+xml;base64,${btoa(svg("<rect width='9'/><rect width='5'/>"))}`,
])("a picture that comes with its document stays, and is no figure to fetch: %#", (src) => {
  const page = pageOf(article(`<figure><img src="${src}" alt="A wave"></figure>`));
  expect(page.html).toContain(`<img src="${src}" alt="A wave">`);
  expect(page.figures).toEqual([]);
});

test.each([
  '<img src="data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==">',
  `<img src="data:image/svg+xml,${encodeURIComponent(svg("<rect width='600'/>"))}">`,
  `<img class="lazyload" src="${PNG}">`,
  `<img src="${PNG}" data-src="/wave.png">`,
  `<img src="data:text/html,${"a".repeat(300)}">`,
  `<a href="${PNG}">A wave</a>`,
])("a data: address that is no picture of its own goes: %#", (inside) =>
  expect(pageOf(article(`<p>${inside}</p>`)).html).not.toContain("data:"),
);
