import { adviceText, pictureProblems, reasonText } from "../visibility";
import { account } from "./account";
import { errors } from "./errors";
import { read, review, transfer, words } from "./learning";
import { live } from "./live";
import { problems, providerNames, providerProblems } from "./problems";
import { plan, report, results, why } from "./results";
import { placement, settings, site } from "./site";
import { thumbnail } from "./thumbnail";
import { wordLists } from "./word-lists";

const visibility = { reason: reasonText, advice: adviceText, pictureProblems };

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
