import type { Messages } from "../en";
import { account } from "./account";
import { books } from "./books";
import { check } from "./check";
import { read, review, transfer, words } from "./learning";
import { live } from "./live";
import { errors, omissions, problems, providerNames, providerProblems } from "./problems";
import { progress } from "./progress";
import { plan, report, results, why } from "./results";
import { placement, settings, site } from "./site";
import { teaching } from "./teaching";
import { thumbnail } from "./thumbnail";
import { visibility } from "./visibility";
import { waiting } from "./waiting";
import { wordLists } from "./word-lists";

export const zh: Messages = {
  account,
  books,
  check,
  errors,
  live,
  omissions,
  placement,
  plan,
  problems,
  progress,
  providerNames,
  providerProblems,
  read,
  report,
  results,
  review,
  settings,
  site,
  teaching,
  thumbnail,
  transfer,
  visibility,
  waiting,
  why,
  wordLists,
  words,
};
