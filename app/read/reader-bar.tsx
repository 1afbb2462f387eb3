import { ALargeSmall, Headphones, Pause } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { LevelText } from "../_components/level-text";
import { useText } from "../_components/live-text";
import { Meter } from "../_components/meter";
import type { OwnLevel } from "../_components/use-level";
import type { ReadAloud } from "./use-read-aloud";

type Props = {
  coverage: number;
  level: OwnLevel;
  aloud: ReadAloud;
  onOptions(): void;
  /** The word that the learner is at. */
  children: ReactNode;
};

const TOOL = "chip size-11 shrink-0 justify-center p-0 text-xl text-accent";

export function ReaderBar({ coverage, level, aloud, onOptions, children }: Props): ReactElement {
  const t = useText();
  const listen = aloud.isReading ? t.reader.pause : t.reader.listen;
  return (
    <aside
      aria-label={t.readerBar}
      className="fixed inset-x-0 bottom-0 z-20 border-t border-line bg-card print:hidden"
    >
      <div className="mx-auto max-w-[45rem] divide-y divide-line px-4 *:py-1.5 sm:px-6">
        {children}
        {aloud.problem && (
          <p role="status" className="hint">
            {t.reader.speechProblems[aloud.problem]}
          </p>
        )}
        <div className="-mr-2 flex items-center">
          <Meter percent={coverage} className="mr-3 w-16 max-sm:hidden" />
          <div className="min-w-0 flex-1 leading-5">
            <p className="text-[0.9375rem]">{t.coverage(coverage)}</p>
            <p className="text-[0.8125rem] text-soft">
              <LevelText drawn={level} />
            </p>
          </div>
          <button
            type="button"
            onClick={() => (aloud.isReading ? aloud.stop() : aloud.start())}
            aria-label={listen}
            title={listen}
            className={TOOL}
          >
            {aloud.isReading ? <Pause /> : <Headphones />}
          </button>
          <button
            type="button"
            onClick={onOptions}
            aria-label={t.reader.options}
            title={t.reader.options}
            className={TOOL}
          >
            <ALargeSmall />
          </button>
        </div>
      </div>
    </aside>
  );
}
