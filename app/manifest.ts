import type { MetadataRoute } from "next";
import { CATALOGUES } from "@/messages";
import { sitePath } from "./_components/paths";
import { browserLocale } from "./_server/context";

const PAPER = "#faf9f6";

export default async function manifest(): Promise<MetadataRoute.Manifest> {
  // A browser asks for this without cookies, so the choice in Settings is not known.
  const locale = await browserLocale();
  const { site } = CATALOGUES[locale];
  // Under a base path, Next.js takes the last slash off the home page, which must still be in scope.
  const home = sitePath("") || "/";
  const icon = (name: string, size: number, purpose: "any" | "maskable") => ({
    src: sitePath(`/icons/${name}.png`),
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  });
  return {
    id: home,
    name: site.name,
    short_name: site.name,
    description: site.tagline,
    lang: locale,
    start_url: home,
    scope: home,
    display: "standalone",
    background_color: PAPER,
    theme_color: PAPER,
    icons: [icon("192", 192, "any"), icon("512", 512, "any"), icon("maskable", 512, "maskable")],
    shortcuts: [
      { name: site.read, url: sitePath("/read") },
      { name: site.review, url: sitePath("/review") },
    ],
    // A POST from outside any page would be refused as foreign.
    share_target: {
      action: sitePath("/share"),
      method: "GET",
      enctype: "application/x-www-form-urlencoded",
      params: { title: "title", text: "text", url: "url" },
    },
  };
}
