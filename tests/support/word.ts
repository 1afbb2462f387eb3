// Word files, written for the purpose.
import { strToU8, zipSync } from "fflate";

const SCHEMAS = "http://schemas.openxmlformats.org";
const NAMESPACES = Object.entries({
  w: `${SCHEMAS}/wordprocessingml/2006/main`,
  r: `${SCHEMAS}/officeDocument/2006/relationships`,
  m: `${SCHEMAS}/officeDocument/2006/math`,
  wp: `${SCHEMAS}/drawingml/2006/wordprocessingDrawing`,
  a: `${SCHEMAS}/drawingml/2006/main`,
  pic: `${SCHEMAS}/drawingml/2006/picture`,
  c: `${SCHEMAS}/drawingml/2006/chart`,
  mc: `${SCHEMAS}/markup-compatibility/2006`,
  v: "urn:schemas-microsoft-com:vml",
})
  .map(([prefix, name]) => `xmlns:${prefix}="${name}"`)
  .join(" ");

export const wordPart = (root: string, inside: string) => `<w:${root} ${NAMESPACES}>${inside}</w:${root}>`;
export const wordRun = (text: string, settings = "") =>
  `<w:r><w:rPr>${settings}</w:rPr><w:t>${text}</w:t></w:r>`;
export const wordParagraph = (inside: string, settings = "") =>
  `<w:p><w:pPr>${settings}</w:pPr>${inside.startsWith("<") ? inside : wordRun(inside)}</w:p>`;
export const wordDrawing = (graphic: string) =>
  `<w:r><w:drawing><wp:inline><wp:extent cx="2857500" cy="1905000"/><wp:docPr descr="A wave"/>
  <a:graphic><a:graphicData>${graphic}</a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`;
/** `target` is the picture's path from `word/`, and also its id. */
export const wordPicture = (target: string) =>
  wordDrawing(`<pic:pic><pic:blipFill><a:blip r:embed="${target}"/></pic:blipFill></pic:pic>`);

export function docx(body: string, files: Record<string, string | Uint8Array> = {}, level: 0 | 1 = 1) {
  const targets = [...body.matchAll(/r:embed="([^"]+)"/g)].map(
    ([, target]) => `<Relationship Id="${target}" Type="image" Target="${target}"/>`,
  );
  const all = {
    "word/styles.xml": wordPart(
      "styles",
      '<w:style w:type="paragraph" w:styleId="T"><w:name w:val="Title"/></w:style>',
    ),
    "word/_rels/document.xml.rels": `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets.join("")}</Relationships>`,
    ...files,
    "word/document.xml": wordPart("document", `<w:body>${body}</w:body>`),
  };
  const entries = Object.entries(all).map(([name, data]) => [
    name,
    typeof data === "string" ? strToU8(data) : data,
  ]);
  return zipSync(Object.fromEntries(entries), { level, mtime: "2020-01-01" });
}
