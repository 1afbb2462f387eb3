// A lesson written for a server of its own names its files from that server's root: "/img/x.png". In the library its
// folder is the root, so those addresses are changed as the file is read, for the renderer, the reader and the browser alike.
import { unescape as percentDecode } from "node:querystring";
import { Parser } from "htmlparser2";

/** Each matches what comes before an address, and then its path. */
const PATH = String.raw`(\/(?!\/)[^"'<>?#)\r\n]*)`;
const IN_ATTRIBUTE =
  /(\s(?:[\w-]+[:-])?(?:href|src|poster|background|data|original)\s*=\s*)(?:(["']\s*)(\/(?!\/)[^"'?#]*)|(\/(?!\/)[^\s>?#]*))/gi;
const SOURCE_SET = /\s(?:data-)?srcset\s*=\s*(?:"[^"]*"|'[^']*')/gi;
const IN_SOURCE_SET = /(["',]\s?\s?|\s)(\/(?!\/)[^\s"',?#]*)/g;
/** Also where a page forwards to: "0; url=/next.html". */
const IN_STYLE = new RegExp(String.raw`((?:url[(=]|@import)\s{0,20}(?:["']|&quot;)?)${PATH}`, "gi");
const IN_MARKDOWN = /(\]\(<?|^ {0,3}\[[^\]\n]{1,200}\]: *<?)(\/(?!\/)[^\s)>?#]*)/gm;

type Move = (path: string) => string;

const moveIn = (text: string, pattern: RegExp, move: Move): string =>
  text.replace(pattern, (_, before: string, path: string) => before + move(path));

function moveInTag(tag: string, move: Move): string {
  const moved = tag
    .replace(IN_ATTRIBUTE, (_, name, quote = "", quoted, bare) => name + quote + move(quoted ?? bare))
    .replace(SOURCE_SET, (sources) => moveIn(sources, IN_SOURCE_SET, move));
  return moveIn(moved, IN_STYLE, move);
}

/** Only in tags and styles: a lesson on HTML may show such an address in its text. */
function moveInHtml(html: string, move: Move): string {
  let [moved, done] = ["", 0];
  function change(start: number, end: number, how: (text: string) => string): void {
    moved += html.slice(done, start) + how(html.slice(start, end));
    done = end;
  }
  const parser: Parser = new Parser({
    onopentag(_name, _attributes, isImplied): void {
      if (!isImplied)
        change(Math.max(done, parser.startIndex), parser.endIndex + 1, (tag) => moveInTag(tag, move));
    },
    onclosetag(name): void {
      if (name === "style" && parser.startIndex > done)
        change(done, parser.startIndex, (css) => moveIn(css, IN_STYLE, move));
    },
  });
  parser.end(html);
  return moved + html.slice(done);
}

const MOVERS: Record<string, (text: string, move: Move) => string> = {
  "text/html": moveInHtml,
  "image/svg+xml": moveInHtml,
  "text/css": (css, move) => moveIn(css, IN_STYLE, move),
  "text/markdown": (text, move) => moveIn(moveInHtml(text, move), IN_MARKDOWN, move),
};

export const holdsLinks = (type: string): boolean => type in MOVERS;

/**
 * `root` is the folder's path on this site, and `names` are its files and folders. An address that begins with none of
 * them is left alone, as it may be Legible's own: "/search?q=tides".
 */
export function withLinksUnder(root: string, names: string[], body: Buffer, type: string): Buffer {
  const known = new Set(names);
  function move(path: string): string {
    const whole = path.endsWith("/") ? `${path}index.html` : path;
    const first = percentDecode(Buffer.from(whole.split("/")[1] ?? "", "latin1").toString());
    return known.has(first) ? root + whole : path;
  }
  // One character for each byte, so that the file keeps its encoding, whichever that is.
  return Buffer.from(MOVERS[type]?.(body.toString("latin1"), move) ?? body.toString("latin1"), "latin1");
}
