// Reading a word list with no database, as the command line does.
export { asWordList, readImportable } from "@/lib/learners/importable";
