/** Short ways to act as the learner with a given id. */
export function learnersOf(app) {
  const { words, reader } = app;
  const load = (id: string) => app.learners.load(id);
  const file = (text: string | Buffer, options = {}) => ({ name: "list", body: Buffer.from(text), options });
  const past = async (id) => words.transfer.past(await load(id));
  async function wordsOf(id) {
    const learner = await load(id);
    return words.details(learner, (await words.find(learner, { search: "" })).lemmas.sort());
  }
  return {
    load,
    past,
    wordsOf,
    /** Such as "lake unknown my note". */
    listOf: async (id) =>
      (await wordsOf(id)).map(({ lemma, status, note }) => `${lemma} ${status} ${note}`.trim()),
    click: async (id, lemma, known, sentence = "", url = "") =>
      words.click(await load(id), { lemma, known, sentence, url }),
    mark: async (id, lemma, status) => words.setStatus(await load(id), [lemma], status),
    note: async (id, lemma, note) => words.setNote(await load(id), { lemma, note }),
    addText: async (id, text) => reader.shelf.addText(await load(id), text),
    visit: async (id, target, place = 0) => reader.shelf.visited(await load(id), target, "A title", place),
    preview: async (id, text, options?) => words.transfer.preview(await load(id), file(text, options)),
    take: async (id, text, unstated?, options?) =>
      words.transfer.apply(await load(id), file(text, { unstated, ...options })),
    /** 0 is the last import, and -1 the first. */
    undo: async (id, which = 0) => words.transfer.undo(await load(id), (await past(id)).at(which).id),
    exported: async (id, format = "json") =>
      new Response(await words.transfer.export(await load(id), format)).text(),
  };
}
