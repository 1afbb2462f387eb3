declare module "html-encoding-sniffer" {
  export default function sniffEncoding(
    bytes: Uint8Array,
    options: { xml?: boolean; transportLayerEncodingLabel?: string; defaultEncoding?: string },
  ): string;
}

declare module "@mozilla/readability/JSDOMParser.js" {
  export default class JSDOMParser {
    parse(xhtml: string): Document;
  }
}

declare module "markdown-it-footnote" {
  export default function footnotes(parser: unknown): void;
}
