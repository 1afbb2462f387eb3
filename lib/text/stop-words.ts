import { wordSet } from "./word-set";

const STOP_WORDS =
  wordSet(`a about above across after again against all almost along also although always am among an and another any are
  around as at be because been before being below between both but by can cannot could did do does doing down during
  each either else even ever every few for from had has have having he her here hers herself him himself his how however
  i if in into is it its itself just least less many may me might more most much must my neither no nor not now of off
  often on once one only onto or other others our out over own per rather same several shall she should since so some
  such than that the their them themselves then there therefore these they this those though three through thus to too
  toward towards two under until up upon us very via was we were what when where whether which while who whom whose why
  will with within without would yet you your`);

/** Whether a word, in lower case, says nothing about the subject of its sentence. */
export const isStopWord = (word: string): boolean => STOP_WORDS.has(word);
