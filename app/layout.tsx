import "./globals.css";
import { BookOpenText, ListChecks, Repeat2, Settings2 } from "lucide-react";
import type { Metadata } from "next";
import localFont from "next/font/local";
import type { ReactElement, ReactNode } from "react";
import { CATALOGUES } from "@/messages";
import { LearnerProvider } from "./_components/learner";
import { Link } from "./_components/link";
import { LinkGuard } from "./_components/link-guard";
import { LocaleProvider } from "./_components/live-text";
import { Logo } from "./_components/logo";
import { NavLink } from "./_components/nav-link";
import { sitePath } from "./_components/paths";
import { SaveWarning } from "./_components/save-warning";
import { TimeZone } from "./_components/time-zone";
import { anyContext, browserLocale, isAdmitted } from "./_server/context";
import { AccountLink } from "./account/account-link";
import { MergeReminder } from "./account/merge/reminder";

export const dynamic = "force-dynamic";

export const metadata: Metadata = {
  title: { default: CATALOGUES.en.site.name, template: `%s – ${CATALOGUES.en.site.name}` },
  description: CATALOGUES.en.site.tagline,
  icons: { icon: { url: sitePath("/icon.svg"), type: "image/svg+xml" }, apple: sitePath("/icons/apple.png") },
};

// Its letters were drawn to be hard to mistake for one another. "optional" never moves text that is on screen.
const reading = localFont({
  src: "../node_modules/@fontsource-variable/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-wght-normal.woff2",
  weight: "200 800",
  display: "optional",
  variable: "--font-reading",
  // All but its digits: the slash through its zero makes "4,000" hard to read.
  declarations: [{ prop: "unicode-range", value: "U+0000-002F, U+003A-FFFF" }],
});

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactElement> {
  // The frame is still drawn when the database is away, around the page that says so.
  const context = await anyContext().catch(() => null);
  const locale = context?.locale ?? (await browserLocale());
  const { site, account } = CATALOGUES[locale];
  return (
    <html lang={locale} data-locale={locale} className={reading.variable}>
      <head>
        <link
          rel="search"
          type="application/opensearchdescription+xml"
          title={site.name}
          href={sitePath("/opensearch.xml")}
        />
      </head>
      <body className="flex min-h-dvh flex-col">
        <LocaleProvider locale={locale}>
          <LinkGuard />
          <TimeZone />
          <LearnerProvider tag={context?.tag} isSignedOut={context?.isSignedOut}>
            <header className="column flex h-16 items-center justify-between">
              <a href="#main" className="button absolute -top-20 z-40 focus:top-2">
                {site.skip}
              </a>
              <Link href="/" className="flex items-center gap-2 text-xl font-bold tracking-tight">
                <Logo size={28} /> <span className="max-sm:sr-only">{site.name}</span>
              </Link>
              <nav aria-label={site.menu} className="-mr-2.5 flex">
                <NavLink href="/read" label={site.read}>
                  <BookOpenText />
                </NavLink>
                <NavLink href="/words" label={site.words}>
                  <ListChecks />
                </NavLink>
                <NavLink href="/review" label={site.review}>
                  <Repeat2 />
                </NavLink>
                <NavLink href="/settings" label={site.settings}>
                  <Settings2 />
                </NavLink>
                <AccountLink name={context?.account?.name} />
              </nav>
            </header>
            <main id="main" className="group/main column flex-1 pb-12">
              {context && <MergeReminder context={context} />}
              {children}
            </main>
            <footer className="column hint flex flex-wrap justify-center gap-x-2 pb-20">
              {context && !context.account && isAdmitted(context) && (
                <Link href="/account/finish" className="chip">
                  {account.finish}
                </Link>
              )}
              <Link href="/check" className="chip">
                {site.check}
              </Link>
              <Link href="/credits" className="chip">
                {site.credits}
              </Link>
            </footer>
            <SaveWarning />
          </LearnerProvider>
        </LocaleProvider>
      </body>
    </html>
  );
}
