declare module "html-encoding-sniffer" {
  export default function sniffEncoding(
    bytes: Uint8Array,
    options: { transportLayerEncodingLabel?: string; defaultEncoding?: string },
  ): string;
}

declare module "@mozilla/readability/JSDOMParser.js" {
  export default class JSDOMParser {
    parse(xhtml: string): Document;
  }
}
