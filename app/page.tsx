import type { ReactElement } from "react";
import topics from "@/samples/topics.json";
import { LanguageOffer } from "./_components/language-offer";
import { Link } from "./_components/link";
import { PlacementOffer } from "./_components/placement-offer";
import { SearchBox } from "./_components/search-box";
import { pageContext } from "./_server/context";
import { LevelPicker } from "./search/level-picker";
import { todayOf } from "./today";

export default async function Home(): Promise<ReactElement> {
  const context = await pageContext();
  const { t, legible } = context;
  legible.search.warm();
  const today = await todayOf(context);
  return (
    <div
      className={`mx-auto grid max-w-2xl grid-cols-1 gap-6 ${today ? "pt-[min(4vh,3rem)]" : "pt-[min(12vh,7rem)]"}`}
    >
      <div className="grid gap-3 text-center">
        <h1 className="title sm:text-5xl">{t.site.tagline}</h1>
        {!today && <p className="text-lg text-balance text-soft">{t.site.promise}</p>}
      </div>
      <SearchBox autoFocus />
      {today}
      <nav aria-label={t.site.topics} className="flex flex-wrap items-center justify-center gap-2">
        <span className="hint">{t.site.topics}</span>
        {topics.map((q) => (
          <Link key={q} href={{ pathname: "/search", query: { q } }} lang="en" className="chip chip-outlined">
            {q}
          </Link>
        ))}
      </nav>
      <div className="mt-4 grid gap-4">
        <LanguageOffer context={context} />
        <PlacementOffer context={context} />
        <div className="flex justify-center">
          <LevelPicker context={context} />
        </div>
      </div>
    </div>
  );
}
