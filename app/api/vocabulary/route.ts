import { route } from "../../_server/api";

export const GET = route(({ legible, learner }) => {
  const { estimate, low, high } = legible.words.size(learner);
  return {
    vocabularySize: estimate,
    interval: [low, high],
    answers: [...learner.model.answers].map(([word, known]) => ({ word, known })),
  };
});
