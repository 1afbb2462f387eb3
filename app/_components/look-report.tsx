// A page's screenshots with its components, heat map and reasons. It must be inside an element with `data-report`.
import type { ReactElement } from "react";
import type { Box, Component, ComponentKind, Shot, Visibility } from "@/lib/features/search";
import { COMPONENT_KINDS } from "@/lib/features/search/client";
import type { Messages } from "@/messages";

/** `report.css` can light up this many. */
const REASONS_SHOWN = 8;
const COLOURS: Record<ComponentKind, string> = {
  heading: "#8b3fd9",
  contents: "#0891b2",
  text: "#16a34a",
  figure: "#d97706",
  ad: "#db2777",
};

const points = (effect: number): string =>
  `${effect < 0 ? "−" : "+"}${Math.max(1, Math.round(Math.abs(effect) * 100))}`;

const outline = ({ x, y, width, height }: Box): string => `M${x} ${y}h${width}v${height}h${-width}z`;

type Props = {
  shots: Shot[];
  components: Component[];
  visibility: Visibility;
  t: Messages;
  caption?: string;
};

function Screen({
  shot,
  components,
  visibility,
  label,
}: Omit<Props, "shots" | "t" | "caption"> & { shot: Shot; label: string }): ReactElement {
  const { url, heatMap, ...box } = shot;
  const onScreen = ({ y, height }: Box): boolean => y < box.y + box.height && y + height > box.y;
  const stroke = box.width / 320;
  return (
    <figure className={`grid content-start gap-1 ${box.height < box.width ? "only:col-span-full" : ""}`}>
      <svg
        role="img"
        aria-label={label}
        viewBox={`0 ${box.y} ${box.width} ${box.height}`}
        className="w-full rounded-lg border border-line"
      >
        <image href={url} {...box} />
        <image data-layer="heat" href={heatMap} preserveAspectRatio="none" {...box} />
        <g data-layer="parts" fill="none" strokeWidth={stroke}>
          {COMPONENT_KINDS.map((kind) => (
            <path
              key={kind}
              stroke={COLOURS[kind]}
              d={components
                .filter((part) => part.kind === kind && onScreen(part))
                .map(outline)
                .join("")}
            />
          ))}
        </g>
        {visibility.reasons.slice(0, REASONS_SHOWN).map(({ code, regions }, at) => {
          const lit = regions.filter(onScreen).map(outline).join("");
          return (
            <g key={code} data-region={at}>
              <path d={outline(box) + lit} fillRule="evenodd" fill="#000" fillOpacity={0.55} />
              <path d={lit} fill="none" stroke="#ffd23f" strokeWidth={1.5 * stroke} />
            </g>
          );
        })}
      </svg>
      <figcaption className="text-sm text-soft">{label}</figcaption>
    </figure>
  );
}

export function LookReport({ shots, components, visibility, t, caption }: Props): ReactElement {
  const kinds = COMPONENT_KINDS.filter((kind) => components.some((part) => part.kind === kind));
  return (
    <div className="grid gap-3 text-[0.9375rem]">
      <div className="grid gap-3 sm:grid-cols-2">
        {shots.map((shot, at) => (
          <Screen
            key={shot.y}
            {...{ shot, components, visibility }}
            label={caption ?? (at === 0 ? t.report.firstScreen : t.report.furtherDown)}
          />
        ))}
      </div>
      <div className="grid gap-x-3 gap-y-4 sm:grid-cols-2">
        <ul aria-label={t.report.reasons} className="-mx-2 grid content-start">
          {visibility.reasons.slice(0, REASONS_SHOWN).map((reason, at) => (
            <li key={reason.code}>
              <button
                type="button"
                data-reason={at}
                className="flex w-full gap-2 rounded-lg px-2 py-1 text-left hover:bg-wash focus:bg-wash"
              >
                <b className={`w-8 shrink-0 tabular-nums ${reason.effect > 0 ? "text-accent" : "text-bad"}`}>
                  {points(reason.effect)}
                </b>
                {t.visibility.reason(reason)}
              </button>
            </li>
          ))}
        </ul>
        <div className="grid content-start gap-1">
          <label className="flex items-center gap-2 py-1">
            <input type="checkbox" data-toggle="heat" defaultChecked className="size-4 shrink-0" />{" "}
            {t.report.heatMap}
          </label>
          {kinds.length > 0 && (
            <label className="flex items-center gap-2 py-1">
              <input type="checkbox" data-toggle="parts" defaultChecked className="size-4 shrink-0" />{" "}
              {t.report.outlines}
            </label>
          )}
          <ul className="grid gap-1 pl-6 text-soft">
            {kinds.map((kind) => (
              <li key={kind} className="flex items-center gap-2">
                <span className="size-3 rounded-xs border-2" style={{ borderColor: COLOURS[kind] }} />
                {t.report.components[kind]}
                <span className="tabular-nums">
                  {Math.abs(visibility.contributions[kind]) < 0.005
                    ? "±0"
                    : points(visibility.contributions[kind])}
                </span>
              </li>
            ))}
          </ul>
        </div>
      </div>
    </div>
  );
}
