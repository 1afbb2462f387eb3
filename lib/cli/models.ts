import { Refusal } from "@/lib/refusal";
import { print, progressLine } from "./output";
import { withLegible } from "./session";

export const fetchAll = (): Promise<void> =>
  withLegible(async ({ operations: { downloadModels, settings } }) => {
    const progress = progressLine();
    const failure = await downloadModels((percent) =>
      progress.show(`Downloading models: ${percent - (percent % 5)}%`),
    );
    progress.end();
    const cause = settings.LEGIBLE_OFFLINE ? "LEGIBLE_OFFLINE is set" : failure?.message;
    if (failure) throw new Refusal(failure.code, `The models could not be downloaded: ${cause}.`);
    print(`The models are in ${settings.modelsFolder}`);
  });
