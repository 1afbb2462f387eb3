import { File as FileIcon, Folder } from "lucide-react";
import { type ComponentProps, type ReactElement, useEffect, useState } from "react";
import type { CheckMessages } from "@/messages/check";
import { type Chosen, fromDrop, fromPicker } from "./chosen-files";
import { check, desk } from "./desk";

const [FILE_PICKER, FOLDER_PICKER] = ["file-picker", "folder-picker"];

export const openPicker = (isFolder?: boolean): void =>
  document.getElementById(isFolder ? FOLDER_PICKER : FILE_PICKER)?.click();

function choose(chosen: Chosen | null): void {
  if (!chosen) return;
  const { shown, chosen: before } = desk.get();
  desk.set({ chosen, file: null });
  void check({ source: "file", page: before?.name === chosen.name ? shown?.asked.page : undefined });
}

const pick: ComponentProps<"input">["onChange"] = ({ currentTarget }) => {
  choose(fromPicker([...(currentTarget.files ?? [])]));
  // Or choosing the same file again, after a change to it, would not be noticed.
  currentTarget.value = "";
};

/** Whether files are being dragged over the page. All of it takes them, since a miss would leave it for the file. */
function useDrop(): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      const handle = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        setOver(type === "dragover");
        if (type === "drop") choose(fromDrop(event.dataTransfer));
      };
      addEventListener(type, handle, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return isOver;
}

const PICKER =
  "button button-small relative min-h-11 cursor-pointer has-focus-visible:outline-2 has-focus-visible:outline-offset-2 has-focus-visible:outline-accent";

export function FileField({ t }: { t: CheckMessages }): ReactElement {
  const { chosen } = desk.useState();
  const isOver = useDrop();
  return (
    <div className="label max-sm:mt-2">
      <span>{t.file}</span>
      <div
        className={`flex flex-wrap items-center gap-2 rounded-xl outline-offset-4 ${isOver ? "bg-tint outline-2 outline-accent outline-dashed" : ""}`}
      >
        <label className={PICKER}>
          <input
            id={FILE_PICKER}
            type="file"
            name="file"
            multiple
            onChange={pick}
            aria-label={`${t.chooseFile}: ${t.file}`}
            className="sr-only"
          />
          <FileIcon /> {t.chooseFile}
        </label>
        <label className={PICKER}>
          <input
            id={FOLDER_PICKER}
            type="file"
            {...{ webkitdirectory: "" }}
            onChange={pick}
            className="sr-only"
          />
          <Folder /> {t.chooseFolder}
        </label>
        {chosen ? (
          <span translate="no" className="min-w-0 flex-1 basis-32 truncate font-normal">
            {chosen.name}
          </span>
        ) : (
          <span className="hint pointer-coarse:hidden">{t.orDrop}</span>
        )}
      </div>
    </div>
  );
}
