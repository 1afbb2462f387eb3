/** They look like English, but are in none of the lists that the lexicon is built from. */
export const MADE_UP_WORDS: readonly string[] = `
  brastle clombic dwindric flantery glorment harvince jorrel kembrous lanstow mordrel
  nurchin obflate pelmish quorrant raltify scrandle thrimble umbrish vornate wheldom
  ablorate bintrel crendous drovish emplore frandle grelt hespit intrave jelmor
  lorrage meptive nantle oscrate plimber rendulous spoltry tarnick vestrine wantle
  acclavity belquish corvize destrum fenticle glastive mervity prandish sculven trobent`
  .trim()
  .split(/\s+/);
