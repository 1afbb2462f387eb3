import { number } from "./format";

export const errors = {
  emptyQuery: "Type something to search for.",
  longQuery: (limit: number) => `That is too long. A search can have at most ${limit} characters.`,
  tooDeep: (limit: number) => `Only the first ${limit} results can be shown. Try other words.`,
  badValue: (name: string, rule: string) => `"${name}" is not right: ${rule}.`,
  badAddress: "That is not a web address. It should look like https://example.org/page.",
  badJson: "The request must be JSON.",
  longText: (limit: number) => `That is too long. A text can have at most ${number(limit)} characters.`,
  noText: "There is no text to read.",
  noFile: "Choose a file first.",
  tooLarge: (megabytes: number) => `That is too large. The limit is ${megabytes} MB.`,
  tooManyAnswers: (limit: number) => `Legible keeps at most ${number(limit)} answers for one reader.`,
  tooManyDocuments: (limit: number) => `You can keep at most ${limit} texts. Delete some first.`,
  badArchive: "This JSON file is damaged, or it is not from Legible.",
  tooHard: "This is too large or too complex to read. Try a smaller part of it.",
  tooFast: "Too many requests. Wait a minute, then try again.",
  foreignHost:
    "Legible does not answer at this address. Set LEGIBLE_PUBLIC_URL to the address that readers use.",
  foreignOrigin: "This request came from another site.",
  notFound: "There is nothing at this address.",
  unavailable: "Legible cannot reach its data just now. Nothing was changed. Please try again soon.",
  diskFull: "The disk is full, so nothing can be saved. Please tell the person who runs Legible.",
  unexpected: "Something went wrong. Please try again.",
};
