// Stores a click on a word. As a server action it would take longer, and wait behind the tab's other actions.
import type { SentAnswer } from "../../_components/outbox";
import { jsonBody } from "../../_server/api";
import { attempt } from "../../_server/attempt";

export async function POST(request: Request): Promise<Response> {
  const outcome = await attempt(async ({ legible, learner }) => {
    const click = (await jsonBody(request)) as SentAnswer;
    await legible.words.click(learner, click);
    if (click.study) await legible.words.study(learner, [click]);
    legible.reader.meanings.keep(learner, click);
  });
  // Compressing these few bytes would take longer than sending them.
  return Response.json(outcome, { headers: { "cache-control": "no-store, no-transform" } });
}
