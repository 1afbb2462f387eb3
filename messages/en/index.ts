import { thumbnailMessages } from "../thumbnail";
import { adviceText, pictureProblems, reasonText } from "../visibility";
import { account } from "./account";
import { errors } from "./errors";
import { read, review, transfer, words } from "./learning";
import { live } from "./live";
import { problems, providerNames, providerProblems } from "./problems";
import { plan, report, results, why } from "./results";
import { placement, settings, site } from "./site";
import { wordLists } from "./word-lists";

const visibility = { reason: reasonText, advice: adviceText, pictureProblems };
const thumbnail = {
  ...thumbnailMessages,
  problems: {
    ...thumbnailMessages.problems,
    "models-busy": "The tool that chooses pictures is busy.",
    "models-failed": "The tool that chooses pictures stopped while it read this page.",
  },
};

export const en = {
  account,
  errors,
  live,
  placement,
  plan,
  problems,
  providerNames,
  providerProblems,
  read,
  report,
  results,
  review,
  settings,
  site,
  thumbnail,
  transfer,
  visibility,
  why,
  wordLists,
  words,
};
