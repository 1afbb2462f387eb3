export const problems = {
  "bad-address": "This is not a web address that Legible can open.",
  "private-address": "This page is on a private network, so Legible did not open it.",
  "vpn-address":
    "A VPN hides this site's real address, so Legible did not open it. Add 198.18.0.0/15 to LEGIBLE_ALLOW_HOSTS.",
  offline: "Legible is set to work offline, so it did not open this page.",
  unreachable: "The site could not be reached.",
  "bad-certificate": "The site's connection is not safe.",
  "untrusted-certificate":
    "Legible does not trust this site's certificate. If your network checks secure traffic, set NODE_EXTRA_CA_CERTS to its certificate file.",
  timeout: "The site took too long to answer.",
  "too-large": "This page is too large to read.",
  "redirect-loop": "This page redirects again and again.",
  disallowed: "The site's robots.txt asks us not to read this page.",
  "not-found": "This page was not found.",
  forbidden: "The site refused to show this page.",
  "rate-limited": "The site has too many requests and asked us to wait.",
  "wikimedia-refused": "Wikimedia refused Legible. Check that LEGIBLE_CONTACT has your email or web address.",
  "wikimedia-wait":
    "Wikimedia asked us to wait. It allows more when LEGIBLE_CONTACT has your email or web address.",
  "server-error": "The site has an error.",
  "bot-check": "Blocked: the site checks that you are human first.",
  "cookie-wall": "Unreadable: a cookie message hides the page.",
  "not-english": "This page is not in English.",
  password: "This PDF needs a password. Open it, save or print a copy with no password, and try that.",
  scanned:
    "This PDF has only pictures of its words, like a scan. Make a copy with text recognition (OCR), and try that.",
  "no-text": "This page has no text to read.",
  "unsupported-type": "Legible cannot read this kind of file.",
  "old-word": "This is an old Word file (.doc). Open it in Word, save it as .docx, and try again.",
  "locked-office": "This Office file has a password. Save a copy with no password, and try again.",
  "broken-file": "This file is damaged, so it cannot be read.",
  locked: "This book is locked (DRM), so only its shop's app can open it. Use a copy with no DRM.",
  "too-complex": "This page is too complex to read.",
  "broken-install": 'A part of Legible does not start on this computer. Run "legible doctor" to see why.',
  "too-hard": "Reading this page took too much time or memory.",
  busy: "Legible is very busy. Search again in a minute.",
  "no-browser": "Legible has no browser, so it cannot look at this page.",
  frozen: "This page froze the browser, so we could not look at it.",
  "browser-crashed": "The browser stopped while it showed this page.",
  blank: "This page looks blank in a browser.",
  "page-size":
    "The pages of this PDF are too large or too small to look at. Each side must be from 2.54 cm to 5 m.",
  "huge-pictures":
    "The pictures in this PDF are too large to draw. A page can have up to 150 million pixels. Save a smaller copy, and try that.",
  "slow-to-draw":
    "This PDF takes too long to draw. The limit is 4 seconds for each screen. Save a simpler copy, and try that.",
  "styles-missing": "This page's styles did not load, so we cannot judge its look.",
};

/** What was left out of a file. Each may be followed by names or page numbers. */
export const omissions = {
  damaged: "Parts of this file are damaged or missing, so they are not here.",
  locked: "Parts of this file are locked (DRM), so they are not here.",
  scanned: "Some pages are only pictures, so Legible cannot read their words.",
  unsupported: "Legible cannot show some parts of this file.",
  "missing-pictures": "Some pictures cannot be shown.",
  "too-long": "This file is too long, so its end is not here.",
};

/** Each follows the provider's name. */
export const providerProblems = {
  slow: "was too slow.",
  offline: "was not asked, because Legible is set to work offline.",
  unreachable: "could not be reached.",
  "rate-limited": "has too many requests and asked us to wait.",
  "untrusted-certificate":
    "has a certificate that Legible does not trust. If your network checks secure traffic, set NODE_EXTRA_CA_CERTS to its certificate file.",
  "wikimedia-refused": "refused the search. Check that LEGIBLE_CONTACT has your email or web address.",
  "wikimedia-wait": "asked us to wait. It allows more when LEGIBLE_CONTACT has your email or web address.",
  paced: "allows no more searches just now. Try again in a minute.",
  "needs-contact": "allows few searches a minute until LEGIBLE_CONTACT has your email or web address.",
  refused: "refused the search.",
  "bad-key": "refused the key. Check LEGIBLE_BRAVE_KEY.",
  "json-off": "does not give JSON. Add json to search.formats in its settings.yml.",
  "engines-down": "got no answer from its search engines.",
  "no-index": "has no such book with a search index. Check LEGIBLE_KIWIX_BOOK.",
  "bad-reply": "sent an answer that Legible cannot read.",
  failed: "has an error.",
};

export const providerNames = {
  library: "The library",
  "simple-wikipedia": "Simple English Wikipedia",
  wikipedia: "Wikipedia",
  mwmbl: "Mwmbl",
  searxng: "SearXNG",
  brave: "Brave Search",
  kiwix: "Kiwix",
};
