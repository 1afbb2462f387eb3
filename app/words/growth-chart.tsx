import type { ReactElement } from "react";
import type { GrowthPoint } from "@/lib/features/words/growth";
import type { Messages } from "@/messages";

export function GrowthChart({ points, t }: { points: GrowthPoint[]; t: Messages }): ReactElement {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || first === last) return <p className="hint">{t.words.noChartYet}</p>;
  const sizes = points.map(({ size }) => size);
  const [low, high] = [
    Math.floor(Math.min(...sizes) / 500) * 500,
    Math.floor(Math.max(...sizes) / 500) * 500 + 500,
  ];
  const line = points
    .map(
      ({ at, size }) =>
        `${(100 * (at - first.at)) / (last.at - first.at)},${(100 * (high - size)) / (high - low)}`,
    )
    .join(" ");
  return (
    <figure className="grid grid-cols-[auto_1fr] gap-x-2 gap-y-1 text-sm text-soft tabular-nums">
      <div aria-hidden className="flex flex-col justify-between text-right leading-none">
        <span>{t.site.number(high)}</span>
        <span>{t.site.number(low)}</span>
      </div>
      <svg
        role="img"
        aria-label={t.words.chart(first.size, last.size)}
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        className="h-28 w-full overflow-visible border-b border-line"
      >
        <polygon points={`0,100 ${line} 100,100`} className="fill-tint" />
        <polyline
          points={line}
          vectorEffect="non-scaling-stroke"
          strokeLinejoin="round"
          className="fill-none stroke-accent stroke-[2.5]"
        />
      </svg>
      <figcaption className="col-start-2 flex justify-between">
        <span>{t.site.date(new Date(first.at))}</span>
        <span>{t.site.date(new Date(last.at))}</span>
      </figcaption>
    </figure>
  );
}
