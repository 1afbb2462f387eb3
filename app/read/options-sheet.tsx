import type { ReactElement, ReactNode } from "react";
import { GLOSS_MODES, SPEECH_RATES, TYPE_SIZES } from "@/lib/features/reader/client";
import { useText } from "../_components/live-text";
import { Notice } from "../_components/notice";
import { Sheet } from "../_components/sheet";
import type { Options } from "./use-options";

type ChoiceProps<Value> = {
  legend: string;
  values: readonly Value[];
  value: Value;
  label(value: Value): string;
  onChange(value: Value): void;
};

function Choice<Value>({ legend, values, value, label, onChange }: ChoiceProps<Value>): ReactElement {
  return (
    <fieldset>
      <legend className="mb-1.5 font-semibold">{legend}</legend>
      <div className="flex gap-1 rounded-xl bg-wash p-1">
        {values.map((one) => (
          <label
            key={String(one)}
            className="relative grid min-h-10 flex-auto place-items-center rounded-lg px-1.5 text-center leading-tight outline-accent has-checked:bg-card has-checked:text-accent has-checked:shadow has-checked:ring-1 has-checked:ring-accent has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={legend}
              checked={one === value}
              onChange={() => onChange(one)}
              className="absolute inset-0 cursor-pointer appearance-none outline-none"
            />
            <span>{label(one)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** `children` are the hints, which the page itself shows only once. */
export function OptionsSheet({
  options: { typeSize, glosses, speechRate, change, failure },
  onClose,
  children,
}: {
  options: Options;
  onClose(): void;
  children: ReactNode;
}): ReactElement {
  const { reader: t, tryAgain } = useText();
  return (
    <Sheet
      label={t.options}
      onClose={onClose}
      footer={
        failure && (
          <Notice tone="bad" action={{ label: tryAgain, run: failure.retry }}>
            {failure.error}
          </Notice>
        )
      }
    >
      <h2 className="heading pr-10">{t.options}</h2>
      <Choice
        legend={t.typeSize}
        values={TYPE_SIZES}
        value={typeSize}
        label={(size) => `${size}%`}
        onChange={(size) => change({ typeSize: size })}
      />
      <Choice
        legend={t.glosses}
        values={GLOSS_MODES}
        value={glosses}
        label={(mode) => t.glossModes[mode]}
        onChange={(mode) => change({ glosses: mode })}
      />
      <Choice
        legend={t.speechRate}
        values={SPEECH_RATES}
        value={speechRate}
        label={(rate) => `${rate}×`}
        onChange={(rate) => change({ speechRate: rate })}
      />
      {children}
    </Sheet>
  );
}
