// Writes small PDFs. Places are in points from the top left corner of a page of 600 by 800.

const WIDTHS = Array.from({ length: 126 }, (_, at) =>
  "ilt .".includes(String.fromCharCode(at + 1)) ? 280 : 560,
);
const FONTS = {
  plain: "/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding",
  bold: "/Subtype/Type1/BaseFont/Helvetica-Bold/Encoding/WinAnsiEncoding",
  mono: "/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding",
  symbol: "/Subtype/Type1/BaseFont/Symbol",
  // 1 and 2 are ligatures that say what they are, and 3 is one that does not.
  joined: `/Subtype/Type1/BaseFont/Helvetica/FirstChar 1/LastChar 126/Widths[${WIDTHS.join(" ")}]/Encoding<</Differences[1/fi/fl/g3]>>`,
};

export type Type = { size?: number; font?: keyof typeof FONTS };

/** `text` may hold operators between a `)` and a `(`. */
export const put = (text: string, left: number, baseline: number, { size = 10, font = "plain" }: Type = {}) =>
  `BT /${font} ${size} Tf ${left} ${800 - baseline} Td (${text}) Tj ET\n`;

/** Lines, one under the other. */
export const set = (lines: string[], left: number, baseline: number, type: Type = {}) =>
  lines.map((line, at) => put(line, left, baseline + 1.2 * (type.size ?? 10) * at, type)).join("");

/** A raised mark, to go inside a text. */
export const raised = (mark: string) => `) Tj /plain 6 Tf 4 Ts (${mark}) Tj /plain 10 Tf 0 Ts (`;

export const rule = (x1: number, y1: number, x2: number, y2: number) =>
  `${x1} ${800 - y1} m ${x2} ${800 - y2} l S\n`;

/** The document's picture, which is by default red. */
export const bitmap = (left: number, top: number, width: number, height: number) =>
  `q ${width} 0 0 ${height} ${left} ${800 - top - height} cm /picture Do Q\n`;

type Extras = {
  title?: string;
  outline?: [title: string, page: number][];
  /** More entries for each page's dictionary, and for the trailer. */
  page?: string;
  trailer?: string;
  /** In place of the red picture, one for each page in turn. */
  jpegs?: { bytes: Buffer; width: number; height: number }[];
};

/** Each page is its drawing operators, or null for one that is missing. */
export function pdfFile(
  pages: (string | null)[],
  { title, outline = [], page = "", trailer = "", jpegs }: Extras = {},
) {
  const objects = ["", "", ""];
  const add = (body: string) => `${objects.push(body)} 0 R`;
  const stream = (entries: string, data: string) =>
    add(`<<${entries}/Length ${data.length}>>\nstream\n${data}\nendstream`);
  const image = (entries: string, data: string) =>
    stream(`/Subtype/Image/ColorSpace/DeviceRGB/BitsPerComponent 8${entries}`, data);
  const fonts = Object.entries(FONTS).map(([name, font]) => `/${name} ${add(`<</Type/Font${font}>>`)}`);
  const red = image("/Width 1/Height 1", "\xff\0\0");
  const kids = pages.map((drawn, at) => {
    if (drawn === null) return "99999 0 R";
    const jpeg = drawn.includes("/picture") && jpegs?.[at % jpegs.length];
    const picture = jpeg
      ? image(`/Width ${jpeg.width}/Height ${jpeg.height}/Filter/DCTDecode`, jpeg.bytes.toString("latin1"))
      : red;
    const resources = `<</Font<<${fonts.join("")}>>/XObject<</picture ${picture}>>>>`;
    return add(
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]${page}/Resources${resources}/Contents ${stream("", drawn)}>>`,
    );
  });
  const entries = outline.map(([name, number], at) =>
    add(
      `<</Title(${name})/Dest[${kids[number - 1]}/Fit]${at + 1 < outline.length ? `/Next ${objects.length + 2} 0 R` : ""}>>`,
    ),
  );
  objects[0] = `<</Type/Catalog/Pages 2 0 R${entries[0] ? `/Outlines<</First ${entries[0]}>>` : ""}>>`;
  objects[1] = `<</Type/Pages/Count ${pages.length}/Kids[${kids.join(" ")}]>>`;
  objects[2] = title ? `<</Title(${title})>>` : "<<>>";

  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, body] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${at + 1} 0 obj\n${body}\nendobj\n`;
  }
  const end = `trailer\n<</Root 1 0 R/Info 3 0 R/Size ${objects.length + 1}${trailer}>>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + end, "latin1");
}
