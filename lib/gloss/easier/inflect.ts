// Puts one word into the form that another has in its sentence.
import type { Occurrence } from "@/lib/text/occurrence";
import { wordSet } from "@/lib/text/word-set";
import { lexicon } from "@/lib/vocabulary/lexicon";
import { basesOf, writtenForm } from "../candidates";
import { type Sense, sensesIn } from "../wordnet";

/** "ed" is a past tense or a participle, where the sentence does not tell which. */
export type WordForm = "plain" | "s" | "ing" | "past" | "participle" | "ed";

/** Plain, past and participle. The last is left out where it is like the past, and both where all are alike. */
const IRREGULAR_VERBS = new Map(
  `bear,bore,borne beat,beat,beaten become,became,become begin,began,begun bend,bent bind,bound bite,bit,bitten
  blow,blew,blown break,broke,broken bring,brought build,built burst buy,bought cast catch,caught choose,chose,chosen
  come,came,come cost cut deal,dealt dig,dug do,did,done draw,drew,drawn drink,drank,drunk drive,drove,driven
  eat,ate,eaten fall,fell,fallen feed,fed feel,felt fight,fought find,found fly,flew,flown forbid,forbade,forbidden
  forget,forgot,forgotten forgive,forgave,forgiven freeze,froze,frozen get,got give,gave,given go,went,gone
  grow,grew,grown hang,hung have,had hear,heard hide,hid,hidden hit hold,held hurt keep,kept know,knew,known lay,laid
  lead,led leave,left lend,lent let light,lit lose,lost make,made mean,meant meet,met pay,paid put quit read
  ride,rode,ridden ring,rang,rung rise,rose,risen run,ran,run say,said see,saw,seen seek,sought sell,sold send,sent set
  shake,shook,shaken shine,shone shoot,shot show,showed,shown shut sing,sang,sung sink,sank,sunk sit,sat sleep,slept
  slide,slid speak,spoke,spoken speed,sped spend,spent spin,spun split spread stand,stood steal,stole,stolen stick,stuck
  strike,struck swim,swam,swum swing,swung take,took,taken teach,taught tear,tore,torn tell,told think,thought
  throw,threw,thrown understand,understood upset wake,woke,woken wear,wore,worn win,won write,wrote,written`
    .split(/\s+/)
    .map((entry) => {
      const [plain = "", past = plain, participle = past] = entry.split(",");
      return [plain, { past, participle }];
    }),
);
const IRREGULAR_PLURALS = new Map(
  "child,children man,men woman,women person,people foot,feet tooth,teeth mouse,mice life,lives leaf,leaves half,halves knife,knives thief,thieves wife,wives shelf,shelves"
    .split(" ")
    .map((entry) => entry.split(",") as [string, string]),
);
/** Common nouns that take neither "a" nor a plural. */
export const UNCOUNTED = wordSet(
  `advice anger behavior clothing damage dirt equipment evidence food fun furniture harm health help information knowledge
  land luck money music news permission progress rain research respect rubbish safety stuff traffic travel trash waste
  water wealth weather work clothes agreement trouble support protection control growth pay sadness spending sweat`,
);

/** One short vowel in a stressed last syllable: "stopped" and "admitted", but "happened". */
const DOUBLES = /^[^aeiou]*[aeiou][^aeiouwxy]$|^(?:admit|begin|forbid|forget)$/;

const AFTER_HELPER =
  /(?:\b(?:am|is|are|was|were|be|been|being|has|have|had|having|get|gets|got)|n['’]t|['’]ve)(?: (?:\w+ly|not|also|often|then|now|never|always|still|first|later|all|already|well|further))* $/i;
const AFTER_SUBJECT = /\b(?:i|we|you|he|she|they|who)(?: (?:\w+ly|also|often|then|never|later))? $/i;

/** Undefined for a form that no other word is put into, such as a comparative. */
export function formIn(word: Occurrence, sense: Sense): WordForm | undefined {
  const written = writtenForm(word);
  const spellings = sensesIn(sense.synset).map((synonym) => synonym.word);
  if (written === sense.word) return "plain";
  if (!basesOf(written).some(({ stem }) => spellings.includes(stem)))
    return spellings.includes(written) ? "plain" : undefined;
  if (sense.partOfSpeech === "noun") return "s";
  if (sense.partOfSpeech !== "verb") return undefined;
  if (written.endsWith("ing")) return "ing";
  if (written.endsWith("s")) return "s";
  const [before, after] = [word.sentence.slice(0, word.start), word.sentence.slice(word.end)];
  if (AFTER_HELPER.test(before) || after.startsWith(" by ")) return "participle";
  return AFTER_SUBJECT.test(before) ? "past" : "ed";
}

function regularSpellings(plain: string, ending: "s" | "ing" | "ed"): string[] {
  const softened = plain.replace(/(?<=[^aeiou])y$/, "i");
  if (ending === "s")
    return [/(?:s|x|z|ch|sh|[^aeiou]o|i)$/.test(softened) ? `${softened}es` : "", `${plain}s`];
  if (DOUBLES.test(plain)) return [plain + plain.slice(-1) + ending];
  if (ending === "ed") return [`${softened.replace(/e$/, "")}ed`];
  return [`${plain.replace(/ie$/, "y").replace(/(?<=[^eo])e$/, "")}ing`];
}

function inflectWord(plain: string, form: WordForm, isNoun: boolean): string | undefined {
  if (form === "plain") return plain;
  if (isNoun && (UNCOUNTED.has(plain) || IRREGULAR_PLURALS.has(plain))) return IRREGULAR_PLURALS.get(plain);
  if (form === "s" && plain === "have") return "has";
  const irregular = IRREGULAR_VERBS.get(plain);
  if (irregular && form === "ed") return irregular.past === irregular.participle ? irregular.past : undefined;
  if (irregular && (form === "past" || form === "participle")) return irregular[form];
  // The lexicon has the forms that people write, and so none of "informations" or "catched".
  return regularSpellings(plain, form === "s" || form === "ing" ? form : "ed").find((spelling) =>
    lexicon().rows.has(spelling),
  );
}

/** A verb's first word is changed, as in "takes in", and a noun's last. Undefined if it has no such form. */
export function inflect(plain: string, form: WordForm, { partOfSpeech }: Sense): string | undefined {
  const words = plain.split(" ");
  const at = partOfSpeech === "verb" ? 0 : words.length - 1;
  const changed = inflectWord(words[at] as string, form, partOfSpeech === "noun");
  return changed && words.with(at, changed).join(" ");
}
