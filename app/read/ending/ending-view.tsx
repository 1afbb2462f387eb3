"use client";

import { CircleCheck } from "lucide-react";
import { type ReactElement, useRef, useState } from "react";
import { urlOf } from "@/lib/features/reader/client";
import type { Locale } from "@/messages";
import { ENDING_CATALOGUES } from "@/messages/ending";
import { useOutbox } from "../../_components/outbox";
import { FormFailure } from "../../_components/use-action-form";
import { fetchOnward, fetchRecap } from "./actions";
import { LookedUpWords } from "./looked-up-words";
import { ReadNext } from "./read-next";
import { useConsulted } from "./use-consulted";
import { type Sitting, useFetched } from "./use-fetched";
import { useNear } from "./use-near";

/** `isWhole` means that the text has one part. */
type Props = { sitting: Sitting; isLast: boolean; isWhole: boolean; locale: Locale };

export function EndingView({ isLast, isWhole, locale, ...props }: Props): ReactElement {
  const t = ENDING_CATALOGUES[locale];
  // Drawing the page again is no new sitting.
  const [opened] = useState(props.sitting);
  const sitting = { ...opened, consulted: useConsulted() };
  const section = useRef<HTMLElement>(null);
  const isNear = useNear(section);
  const { saves } = useOutbox();
  const recap = useFetched(fetchRecap, sitting, isNear ? `${saves} ${sitting.consulted}` : null);
  const words = recap.value?.words;
  const lemmas = words?.map(({ lemma }) => lemma).join();
  const onward = useFetched(fetchOnward, sitting, isLast ? (lemmas ?? null) : null);

  const lookedUp = recap.value && recap.value.words.length > 0 && (
    <LookedUpWords
      {...recap.value}
      heading={(isWhole ? t.lookedUp : t.lookedUpInPart)(recap.value.words.length)}
      url={urlOf(sitting.target)}
      isFolded={!isLast}
      onLearnt={recap.again}
      t={t}
    />
  );
  const failure = recap.failure && <FormFailure failure={recap.failure} onRetry={recap.again} />;
  // Both keep room for what is to come, so that it moves nothing on the screen.
  if (!isLast)
    return (
      <section ref={section} className="grid min-h-44 grid-cols-1 content-start gap-3 print:hidden">
        {lookedUp}
        {failure}
      </section>
    );
  return (
    <section
      ref={section}
      data-ending
      aria-label={t.title}
      className="mt-4 grid min-h-[75dvh] grid-cols-1 content-start gap-5 print:hidden"
    >
      <h2 className="flex items-center gap-3 font-semibold text-accent before:h-px before:flex-1 before:bg-line after:h-px after:flex-1 after:bg-line">
        <CircleCheck className="-mr-1" /> {t.title}
      </h2>
      {lookedUp}
      {words?.length === 0 && <p className="hint text-center text-balance">{t.noWords}</p>}
      {failure}
      {words && <ReadNext onward={onward} words={words} t={t} />}
    </section>
  );
}
