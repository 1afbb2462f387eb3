"use client";

import { type ReactElement, useEffect, useRef, useState } from "react";
import { MAX_IMPORT_MB, UPLOAD_PIECE_MB } from "@/lib/features/words/client";
import { useText } from "../../_components/live-text";
import { Notice } from "../../_components/notice";
import { sitePath } from "../../_components/paths";

const PIECE_BYTES = UPLOAD_PIECE_MB * 2 ** 20;
const SMALL_BYTES = 4 * PIECE_BYTES;

/** A large file is sent ahead in pieces, and the form then only names its `upload`. */
type Chosen = { file: File; sent: number; upload?: string; error?: string };

const isLarge = ({ size }: File): boolean => size > SMALL_BYTES;
const isReady = ({ file, sent }: Chosen): boolean => !isLarge(file) || sent >= file.size;

/** Resolves to how far the file has got after one more piece, or to why it has not. */
async function sendPiece({ file, sent, upload }: Chosen, connectionLost: string): Promise<Chosen> {
  const query = new URLSearchParams({ piece: `${sent / PIECE_BYTES}`, ...(upload && { upload }) });
  try {
    const body = file.slice(sent, sent + PIECE_BYTES);
    const response = await fetch(sitePath(`/api/vocabulary/upload?${query}`), { method: "POST", body });
    const wait = Number(response.headers.get("retry-after"));
    if (wait) return await new Promise((resolve) => setTimeout(resolve, wait * 1000, { file, sent, upload }));
    const reply = await response.json();
    return response.ok
      ? { file, sent: sent + PIECE_BYTES, upload: reply.upload }
      : { file, sent, upload, error: reply.error.message };
  } catch {
    return { file, sent, upload, error: connectionLost };
  }
}

/** Submits its form once the chosen file is ready. */
export function FileField({ label }: { label: string }): ReactElement {
  const t = useText();
  const input = useRef<HTMLInputElement>(null);
  const [chosen, setChosen] = useState<Chosen>();

  useEffect(() => {
    if (!chosen || chosen.error) return;
    if (isReady(chosen)) return input.current?.form?.requestSubmit();
    void sendPiece(chosen, t.connectionLost).then((next) =>
      setChosen((now) => (now === chosen ? next : now)),
    );
  }, [chosen, t.connectionLost]);

  // A file that was mended and is chosen again under its old name is no change to the browser, which says "cancel".
  useEffect(() => {
    const field = input.current;
    const chooseAgain = (event: Event): unknown => field?.files?.[0] !== chosen?.file && choose(event);
    field?.addEventListener("cancel", chooseAgain);
    return () => field?.removeEventListener("cancel", chooseAgain);
  });

  function choose(event: Pick<Event, "stopPropagation">): void {
    // The form would otherwise send itself at once.
    event.stopPropagation();
    const file = input.current?.files?.[0];
    const error = file && file.size > MAX_IMPORT_MB * 2 ** 20 ? t.tooLarge(MAX_IMPORT_MB) : undefined;
    setChosen(file && { file, sent: 0, error });
  }

  const large = chosen && isLarge(chosen.file) ? chosen : undefined;
  return (
    <>
      <label className="label">
        {label}
        <input
          ref={input}
          type="file"
          name={large ? undefined : "file"}
          required
          onChange={choose}
          className="field"
        />
      </label>
      {large && isReady(large) && (
        <>
          <input type="hidden" name="upload" value={large.upload} />
          <input type="hidden" name="name" value={large.file.name} />
        </>
      )}
      {large && !large.error && !isReady(large) && (
        <progress
          aria-label={t.saving}
          value={large.sent}
          max={large.file.size}
          className="h-2 w-full overflow-hidden rounded-full bg-line [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-accent"
        />
      )}
      {large?.error && <Notice tone="bad">{large.error}</Notice>}
      {large?.error && large.file.size <= MAX_IMPORT_MB * 2 ** 20 && (
        <button
          type="button"
          onClick={() => setChosen({ ...large, error: undefined })}
          className="button justify-self-start"
        >
          {t.tryAgain}
        </button>
      )}
    </>
  );
}
