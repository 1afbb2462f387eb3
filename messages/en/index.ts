import { account } from "./account";
import { errors } from "./errors";
import { read, review, transfer, words } from "./learning";
import { live } from "./live";
import { problems, providerNames, providerProblems } from "./problems";
import { plan, report, results, why } from "./results";
import { placement, settings, site } from "./site";
import { thumbnail } from "./thumbnail";
import { visibility } from "./visibility";
import { wordLists } from "./word-lists";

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

export type Messages = typeof en;
