import { route } from "../../_server/api";

export const GET = route(({ reader, views }) => {
  const { estimate, low, high } = views.size();
  return {
    vocabularySize: estimate,
    interval: [low, high],
    answers: [...reader.learner.answers].map(([word, known]) => ({ word, known })),
  };
});
