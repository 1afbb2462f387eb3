// Server-sent events that bring the results page its cards as they fill in.
import { searchRequest } from "@/lib/features/search/request";
import { paramsOf, route } from "../../../_server/api";

export const GET = route(({ legible, learner, t }, request) => {
  const params = paramsOf(request);
  const updates = legible.search.follow(
    learner,
    { ...searchRequest(params), until: "ranked" },
    {
      signal: request.signal,
      noRefresh: params.stored !== undefined,
      shown: String(params.shown).split(",").map(Number),
    },
  );
  const viewOf = legible.search.viewer(learner, t);
  const events = new ReadableStream<string>({
    async pull(stream) {
      const { done, value } = await updates.next();
      if (done) return stream.close();
      stream.enqueue(`data: ${JSON.stringify(await viewOf(value))}\n\n`);
    },
    cancel: async () => void (await updates.return(undefined)),
  });
  return new Response(events.pipeThrough(new TextEncoderStream()), {
    // Without these, compression and nginx would hold events back.
    headers: {
      "content-type": "text/event-stream",
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    },
  });
});
