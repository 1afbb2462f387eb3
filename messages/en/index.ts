import { errors } from "./errors";
import { problems, providerProblems } from "./problems";

export const en = { errors, problems, providerProblems };
