import { hubModelsFolder } from "@/models/training/prompt-forest/hub-models";
import { startApp } from "../support/app";
import { startTimedWeb } from "./inputs";
import { quiet, show, showRatio, timed } from "./measure";
import { options } from "./options";

const WARM_UP_ROUNDS = 2;

export default async function bench() {
  const web = await startTimedWeb(100);
  const app = await startApp({ LEGIBLE_SEARXNG_URL: web.url, LEGIBLE_MODELS_DIR: await hubModelsFolder() });
  const times = { text: [], term: [], again: [], question: [] };
  for (let round = -WARM_UP_ROUNDS; round < options.rounds; round++) {
    const [text, term, question] = [
      await web.unseenSearch(),
      await web.unseenSearch(),
      await web.unseenSearch(),
    ];
    const steps = {
      text: { q: text.query, until: "text" },
      term: { q: term.query, until: "answer" },
      again: { q: term.query, until: "answer", vocabulary: 2000 },
      // The test web ignores these words, so it finds the same pages.
      question: { q: `how does ${question.query} do`, until: "answer" },
    };
    for (const [name, params] of Object.entries(steps)) {
      await quiet();
      const time = await timed(() => app.get("/api/search", params));
      if (round >= 0) times[name].push(time);
    }
  }
  console.log("  Ten unseen pages, with 100 ms of latency:");
  show("  the answer for a term", times.term, "ms");
  show("  the same for another learner", times.again, "ms");
  showRatio("  a term's answer over ranking by text", times.term, times.text, { atMost: 1.7 });
  showRatio("  a question's answer over ranking by text", times.question, times.text, { atMost: 1.7 });
  await Promise.all([app.stop(), web.stop()]);
}
