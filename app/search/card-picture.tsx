import { EyeOff } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Card } from "@/lib/features/search/cards";
import { sitePath } from "../_components/paths";

type Props = { card: Card; query: string; eager: boolean; isPointedAt: boolean };

/** A picture that has been shown stays, until the models' choice or one of another kind comes and the pointer is elsewhere. */
export function CardPicture({
  card: { picture: latest, ranked },
  query,
  eager,
  isPointedAt,
}: Props): ReactElement {
  const [shown, setShown] = useState({ picture: latest, query });
  const { picture } = shown;
  const isBetter =
    latest !== null && (latest.kind !== picture?.kind || latest.isWeighed !== picture.isWeighed);
  if (shown.query !== query || (isBetter && !(picture && isPointedAt))) setShown({ picture: latest, query });
  return (
    <figure className="card-picture">
      <div
        className={`grid aspect-4/3 place-items-center overflow-hidden rounded-xl border border-line bg-wash text-2xl text-soft ${picture || ranked ? "" : "animate-pulse"}`}
      >
        {picture ? (
          // biome-ignore lint/performance/noImgElement: the picture is already the card's size.
          <img
            src={sitePath(picture.path)}
            alt={picture.alt}
            lang="en"
            width={400}
            height={300}
            loading={eager ? "eager" : "lazy"}
            // The page may have been analysed again before its card was scrolled to.
            onError={() => setShown({ picture: latest, query })}
            className="size-full dark:brightness-90"
          />
        ) : (
          ranked && <EyeOff />
        )}
      </div>
      <figcaption className="h-5 truncate pt-0.5 text-center text-xs text-soft">{picture?.kind}</figcaption>
    </figure>
  );
}
