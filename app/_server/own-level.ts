import type { OwnLevel } from "../_components/use-level";
import type { RequestContext } from "./context";

export const ownLevel = ({ legible, learner }: RequestContext): OwnLevel => ({
  size: legible.words.size(learner).estimate,
  hasAnswers: learner.model.answers.size > 0,
});
