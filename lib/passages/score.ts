// How well a shortlisted sentence answers, in the cross-encoder's logits. From 0 up, it does.
// Until the model is on disk there is no logit, and one is guessed from the words.
import type { Shortlisted } from "./shortlist";
import { isUntidy, leansBack, onlyLinksBack, pointsAway } from "./standalone";

/** The model gives about this to any sentence that is mainly about a term, and 9 to 11 to a definition. */
const ON_THE_TERM = 7;
const FORM = { mention: -3, definition: 7 };
/** On the scale of a form's strength. */
const FIRST_ACT = 0.58;
const SURE_FORM = 0.6;
/** These make another passage the better one, but leave this one an answer. */
const BLEMISH = { afterDefinition: 2.5, namesake: 4, untidy: 1.5, leaning: 5 };
const LEANING = { definition: 8, answer: 0.5 };

const leans = (text: string): boolean => leansBack(text) || pointsAway(text);

export function definitionScore(candidate: Shortlisted, text: string, logit?: number): number {
  const { use, overlap, isAfterDefinition, isFirstUse } = candidate;
  const above = (logit ?? (use ? ON_THE_TERM : 10 * overlap - 10)) - ON_THE_TERM;
  // Words such as "Darwin birthday" are no term and occur nowhere, so the model alone judges.
  if (!use) return above - 1;
  const introduces = isFirstUse && (use.acts || use.strength > 0);
  const form = Math.max(use.strength, introduces && use.acts ? FIRST_ACT : 0);
  // A page explains a term where it first uses it, so there the form is trusted more than the model.
  const doubt = introduces ? (form >= SURE_FORM ? 0.08 : 0.25) : form >= SURE_FORM ? 0.3 : 1;
  const fromModel = above < 0 ? doubt * above : above;
  const fromForm = FORM.mention + FORM.definition * form;
  // "This avoids inbreeding, the mating of close relatives" explains the term whatever "this" is.
  const needsMore = leans(text) && (pointsAway(text) || !(use.explainsAfter || onlyLinksBack(text)));
  const score = fromModel + fromForm - (needsMore ? LEANING.definition : 0);
  const blemishes =
    BLEMISH.leaning * Number(leans(text)) +
    BLEMISH.afterDefinition * Number(isAfterDefinition) +
    BLEMISH.namesake * Number(use.isNamesake) +
    BLEMISH.untidy * Number(isUntidy(text));
  return Math.max(score - blemishes, Math.min(score, score / 10));
}

export function answerScore({ overlap }: Shortlisted, text: string, logit = 14 * (overlap - 0.7)): number {
  return logit - (leans(text) ? LEANING.answer : 0);
}
