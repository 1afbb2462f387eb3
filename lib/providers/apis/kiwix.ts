import { getElementsByTagName, textContent } from "domutils";
import { parseDocument } from "htmlparser2";
import { type ProviderApi, ProviderFailure } from "../provider";

const PAGE_SIZE = 30;

type Nodes = Parameters<typeof getElementsByTagName>[1];
const childText = (name: string, nodes: Nodes): string =>
  textContent(getElementsByTagName(name, nodes, false, 1)).trim();

/** Without a `book`, all the server's English books are searched. */
export function kiwix(base: string, book: string | undefined): ProviderApi {
  return {
    name: "kiwix",
    statuses: { 400: "no-index", 404: "no-index" },
    request: (query, page) => ({
      url: `${base}/search?${new URLSearchParams({
        ...(book ? { "books.name": book } : { "books.filter.lang": "eng" }),
        pattern: query,
        format: "xml",
        start: String((page - 1) * PAGE_SIZE),
        pageLength: String(PAGE_SIZE),
      })}`,
    }),
    parse(body, page) {
      const [channel] = getElementsByTagName("channel", parseDocument(body, { xmlMode: true }));
      if (!channel) throw new ProviderFailure("bad-reply");
      const total = Number(childText("opensearch:totalResults", channel.children).replaceAll(",", ""));
      return {
        hits: getElementsByTagName("item", channel).map(({ children }) => ({
          // A link is a path, in which older servers leave these two as they are.
          url: new URL(childText("link", children).replace(/[?#]/g, encodeURIComponent), base).href,
          title: childText("title", children),
          snippet: childText("description", children),
        })),
        // Servers from before mid-2025 count `start` from 1, so their later pages end one result sooner.
        more: page * PAGE_SIZE <= total,
      };
    },
  };
}
