import { type Analyser, refuseAsTooHard } from "@/lib/analysis/analyser";
import { Refusal } from "@/lib/refusal";

export type Content = { title: string; html: string };

/** All of a document, where an analysis holds only its first pages. */
export async function extractWhole(
  { pool }: Analyser,
  document: { body: Buffer; contentType: string; url: string },
): Promise<Content> {
  const content = await pool.run("extractWhole", [document]).catch(refuseAsTooHard);
  if (typeof content === "string") throw new Refusal(content, (t) => t.problems[content]);
  return content;
}
