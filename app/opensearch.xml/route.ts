import { escapeUTF8 } from "entities";
import { en } from "@/messages/en";
import { siteFor } from "../_server/origin";

export function GET({ headers }: Request): Response {
  const site = escapeUTF8(siteFor(headers));
  const description = `<?xml version="1.0" encoding="UTF-8"?>
<OpenSearchDescription xmlns="http://a9.com/-/spec/opensearch/1.1/">
  <ShortName>${en.site.name}</ShortName>
  <Description>${en.site.tagline}</Description>
  <InputEncoding>UTF-8</InputEncoding>
  <Image width="16" height="16" type="image/svg+xml">${site}/icon.svg</Image>
  <Url type="text/html" method="get" template="${site}/search?q={searchTerms}"/>
</OpenSearchDescription>
`;
  return new Response(description, { headers: { "content-type": "application/opensearchdescription+xml" } });
}
