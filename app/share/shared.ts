import { MAX_URL_LENGTH, webUrl } from "@/lib/url";

/** Apps put a headline or a remark beside an address. More than this is a text that happens to hold a link. */
const LONGEST_REMARK = 600;

/** A closing bracket belongs to the address only if it opened there, as in "Mercury_(planet)". */
function withoutPunctuation(found: string): string {
  const isUnopened = found.endsWith(")") && found.split(")").length > found.split("(").length;
  return isUnopened || /[.,;:!?'’\]]$/.test(found) ? withoutPunctuation(found.slice(0, -1)) : found;
}

function addressIn(text: string): string | null {
  const found = text.match(/https?:\/\/[^\s<>"“”«»「」（）、。]+/i)?.[0];
  return (found && found.length <= MAX_URL_LENGTH && webUrl(withoutPunctuation(found))?.href) || null;
}

/** With no `text`, the address is what was shared. Android sends an address as text, and some apps as the title. */
export function whatWasShared({ url = "", text = "", title = "" }: Record<string, string | undefined>): {
  address: string | null;
  text: string;
} {
  const given = url.length <= MAX_URL_LENGTH && webUrl(url)?.href;
  if (given) return { address: given, text: "" };
  const address = addressIn(text) ?? addressIn(title);
  const whole = (text.trim() || title).trim();
  return { address, text: address && whole.length - address.length <= LONGEST_REMARK ? "" : whole };
}
