// The changes that would help a page most, in order, each with the score that it leads to.
import type { Look } from "./capture";
import type { FaultCode } from "./factors";
import type { Fault, Forecast } from "./forecast";
import { logitOf, scoreOf } from "./look-level";
import { SLIGHT } from "./reasons";
import type { Edit, Made } from "./trial/main";
import type { Reason, Visibility } from "./types";

export type Change = Pick<Reason, "value" | "partly"> &
  Made & {
    code: FaultCode;
    /** Faults that this change would bring about, and that are mended with it. */
    also: FaultCode[];
    /** Whether it was made in a browser and measured. If not, its score is a forecast. */
    isTried: boolean;
    /** After this change and those before it. */
    score: number;
  };

/** `after` is the page with the changes that were tried. */
export type ChangePlan = { changes: Change[]; after: Look | null };

export type Bench = {
  forecast(look: Look, mended: FaultCode[]): Promise<Forecast>;
  /** Loads the page again, and makes the edits in order. Null if the last could not be made. */
  tryOut(edits: Edit[]): Promise<(Made & { look: Look }) | null>;
};

const CHANGES = 3;
/** Each loads the page once. */
const MAX_TRIALS = 7;
/** In log odds. */
const NOTICEABLE = 0.25;
const MAX_SIDE_EFFECTS = 2;
/** Only the author can make these. */
const NEW_CONTENT: FaultCode[] = ["little-text", "few-headings", "no-contents", "no-figures"];

/** The page part way through. Its `edits` were made and measured; the `assumed` faults are only counted as mended. */
type Draft = Forecast & { look: Look; edits: Edit[]; assumed: FaultCode[] };

const termIn = ({ faults }: Forecast, code: FaultCode): number =>
  faults.find((fault) => fault.code === code)?.term ?? 0;

/** The right width for a column depends on the size of its type, so that is settled first. */
function firstOf([best, ...others]: Fault[]): Fault | undefined {
  return (best?.code === "long-lines" && others.find(({ code }) => code === "small-text")) || best;
}

const together = (first: Made, second: Made): Made => ({
  css: [...first.css, ...second.css],
  width: second.width ?? first.width,
  isEdited: first.isEdited || second.isEdited,
});

/** For a screenshot, which has only its reasons to go by. */
export function bestChanges({ score, reasons }: Pick<Visibility, "score" | "reasons">): Change[] {
  let logit = logitOf(score);
  return reasons
    .filter(({ term }) => term < 0)
    .slice(0, CHANGES)
    .map(({ code, value, partly, term }) => {
      logit -= term;
      return {
        code: code as FaultCode,
        value,
        partly,
        css: [],
        also: [],
        isTried: false,
        score: scoreOf(logit),
      };
    });
}

/** One change moves several measurements, and the pixels too. So each is made on top of the last, and measured. */
export async function planChanges(look: Look, { forecast, tryOut }: Bench): Promise<ChangePlan> {
  let trials = 0;

  async function mend(from: Draft, { code, term }: Fault): Promise<[Draft, Made | null]> {
    const ads = from.look.layout.components.filter(({ kind }) => kind === "ad");
    const edits = [...from.edits, { code, ads }];
    const tried = !NEW_CONTENT.includes(code) && trials++ < MAX_TRIALS ? await tryOut(edits) : null;
    if (tried) {
      const { look, ...made } = tried;
      const draft = { ...from, look, edits, ...(await forecast(look, from.assumed)) };
      // Some faults lie where no style reaches, such as capitals that were typed.
      if (termIn(draft, code) > term / 2) return [draft, made];
    }
    const assumed = [...from.assumed, code];
    return [{ ...from, assumed, ...(await forecast(from.look, assumed)) }, null];
  }

  async function step(from: Draft, fault: Fault): Promise<[Draft, Change]> {
    let [draft, made] = await mend(from, fault);
    const also: FaultCode[] = [];
    const isSideEffect = ({ code, term }: Fault): boolean =>
      term < termIn(from, code) - NOTICEABLE && !also.includes(code);
    while (made && also.length < MAX_SIDE_EFFECTS) {
      const harm = draft.faults.find(isSideEffect);
      if (!harm) break;
      const [next, more] = await mend(draft, harm);
      if (!more) break;
      [draft, made] = [next, together(made, more)];
      also.push(harm.code);
    }
    const { code, value, partly } = fault;
    return [
      draft,
      { code, value, partly, css: [], ...made, also, isTried: made !== null, score: scoreOf(draft.logit) },
    ];
  }

  let draft: Draft = { look, edits: [], assumed: [], ...(await forecast(look, [])) };
  const changes: Change[] = [];
  const considered = new Set<FaultCode>();
  while (changes.length < CHANGES) {
    const left = draft.faults.filter(({ code }) => !considered.has(code));
    const fault = firstOf(left.slice(0, CHANGES - changes.length));
    if (!fault) break;
    considered.add(fault.code);
    const [next, change] = await step(draft, fault);
    if (next.logit - draft.logit < SLIGHT) continue;
    draft = next;
    changes.push(change);
  }
  return { changes, after: draft.look === look ? null : draft.look };
}
