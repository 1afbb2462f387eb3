// What the site may bundle, for the browser too.
export { LIBRARY_SITE, SITE_RULES } from "@/lib/learners/site-rules";
export { SORT_ORDERS } from "@/lib/ranking/rank";
export { COMPONENT_KINDS } from "@/lib/visibility/boxes";
export { lookLevel } from "@/lib/visibility/look-level";
