import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCommand, scratchFolder, startApp } from "../support/app";
import { visitor } from "../support/visitor";
import { wordList } from "./inputs";
import { afterQuiet, quiet, repeated, show, showRatio, timed } from "./measure";

const listOf = (count: number) =>
  `word,status\n${wordList(count)
    .map((word, at) => `${word},${at % 5 ? "known" : "learning"}`)
    .join("\n")}`;

export default async function bench() {
  const app = await startApp();
  async function imported(count: number) {
    const [model, file] = [visitor(app.url), new File([listOf(count)], "words.csv")];
    await model.send("/");
    await quiet();
    let reply: { ok: boolean };
    const time = await timed(
      async () => (reply = await model.submit("importFile", { file, force: "1", confirmed: "yes" })),
    );
    if (!reply.ok) throw new Error(`${count} words were not imported.`);
    return { model, time };
  }

  await imported(2000);
  const usual = [await imported(20_000), await imported(20_000), await imported(20_000)].map(
    ({ time }) => time,
  );
  show("Importing 20,000 words", usual, "ms", { atMost: 2000 });
  const large = (await imported(200_000)).time;
  showRatio("  200,000 words over 20,000", [large, large, large], usual, { atMost: 10 });

  const { model } = await imported(50_000);
  for (const [name, path] of [
    ["My words", "/words"],
    ["Searching them", "/words?q=tion"],
    ["The next review", "/review"],
  ]) {
    show(`${name}, with 50,000 words`, await repeated(5, () => model.send(path)), "ms");
  }
  const exporting = (format: string) =>
    afterQuiet(() => model.send(`/api/vocabulary/export?format=${format}`));
  const [json, csv] = [[], []];
  for (let round = 0; round < 3; round++) {
    json.push(await exporting("json"));
    csv.push(await exporting("csv"));
  }
  show("Exporting them as JSON", json, "ms");
  showRatio("  as CSV, with glosses, over that", csv, json, { atMost: 5 });
  const answers = wordList(6000)
    .filter((_, at) => at % 10 === 0)
    .map((word, at) => ({ word, known: at < 300 }));
  const words = wordList(20_000);
  show(
    "Predicting 20,000 words from 600 answers",
    await repeated(5, async () => (await app.post("/api/vocabulary/predict", { answers, words })).json()),
    "ms",
  );
  await app.stop();

  const file = join(scratchFolder(), "words.csv");
  writeFileSync(file, listOf(20_000));
  show(
    "Command line: checking 20,000 words",
    await repeated(3, () => runCommand(["words", "check", file, "--json"])),
    "ms",
  );
}
