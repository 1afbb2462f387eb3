// Credits keep their authors' wording, so they are not translated. NOTICE.md says which files each one covers.
export const CREDITS = [
  {
    work: "wordfreq 3.0",
    licence: "CC BY-SA 4.0",
    by: "Robyn Speer, 2022, doi:10.5281/zenodo.7199437. Built on the SUBTLEX lists by Marc Brysbaert and colleagues, which are freely available; Google Books Ngrams (http://books.google.com/ngrams); OpenSubtitles; Wikipedia; ParaCrawl; the Leeds Internet Corpus; and Twitter word statistics.",
  },
  {
    work: "TUBELEX",
    licence: "BSD 3-Clause",
    by: "Adam Nohejl, Frederikus Hudi, Eunike Andriani Kardinata, Shintaro Ozaki, Maria Angelica Riera Machin, Hongyu Sun, Justin Vasselli and Taro Watanabe, 2024. Loanword spellings from UniDic (NINJAL).",
  },
  {
    work: "The CEFR-J Wordlist Version 1.5",
    licence: "Free to use with citation",
    by: "Compiled by Yukio Tono, Tokyo University of Foreign Studies (http://www.cefr-j.org/download.html). Published by Open Language Profiles.",
  },
  {
    work: "Octanove Vocabulary Profile C1/C2 1.0",
    licence: "CC BY-SA 4.0",
    by: "Octanove Labs. Published by Open Language Profiles.",
  },
  {
    work: "New General Service List and New Academic Word List",
    licence: "CC BY-SA 4.0",
    by: "Charles Browne, Brent Culligan and Joseph Phillips (https://www.newgeneralservicelist.org/). Collected by Anthony Durrant.",
  },
  {
    work: "CompLex",
    licence: "CC BY 4.0",
    by: "Matthew Shardlow, Michael Cooper and Marcos Zampieri, 2020, and the crowd workers who gave the ratings.",
  },
  {
    work: "OneStopEnglish",
    licence: "CC BY-SA 4.0",
    by: "Sowmya Vajjala and Ivana Lučić, 2018. Teachers at onestopenglish.com adapted the articles from The Guardian.",
  },
  {
    work: "CEFR-SP",
    licence: "CC BY-SA 3.0",
    by: "Yuki Arase, Satoru Uchida and Tomoyuki Kajiwara, 2022, and the teachers who assigned the levels.",
  },
  { work: "WordNet", licence: "WordNet licence", by: "Princeton University." },
  {
    work: "SemCor",
    licence: "WordNet licence",
    by: "Princeton University and its taggers. Mapped to later WordNets by Rada Mihalcea.",
  },
  {
    work: "all-MiniLM-L12-v2",
    licence: "Apache 2.0",
    by: "The Sentence Transformers project. Fine-tuned for Legible to choose word senses.",
  },
  { work: "EJDict", licence: "CC0 1.0", by: "kujirahand and the ejdict-hand contributors." },
  {
    work: "Open Multilingual Wordnet 1.4",
    licence: "Each wordnet's own; CC BY-SA 3.0 for Wiktionary",
    by: "Francis Bond and Ryan Foster, 2013, with Wiktionary's contributors. Japanese Wordnet and Thai Wordnet (NICT), Chinese Open Wordnet (Francis Bond and Shan Wang), Multilingual Central Repository, OpenWN-PT, WOLF, MultiWordNet, ItalWordNet, Wordnet Bahasa, Arabic WordNet, FinnWordNet (University of Helsinki), Open Dutch WordNet, plWordNet (Wrocław University of Technology), Romanian Wordnet and WordNet-SALDO.",
  },
  { work: "CC-CEDICT", licence: "CC BY-SA 4.0", by: "MDBG and the CC-CEDICT contributors." },
  { work: "CMU Pronouncing Dictionary", licence: "BSD 2-Clause", by: "Carnegie Mellon University." },
  {
    work: "Web Content Extraction Benchmark",
    licence: "CC BY 4.0",
    by: "Murrough Foley and the WCXB reviewers, 2026.",
  },
  {
    work: "Calista website comparisons",
    licence: "MIT",
    by: "Alexandros Delitzas, Kyriakos C. Chatzidimitriou and Andreas L. Symeonidis, 2023, and the volunteers who voted.",
  },
  {
    work: "EasyList and EasyPrivacy",
    licence: "CC BY-SA 3.0",
    by: "The EasyList authors (https://easylist.to/).",
  },
  {
    work: "Wikipedia and Simple English Wikipedia",
    licence: "CC BY-SA",
    by: "Their contributors. Used in training, and shown in results with a link to each article.",
  },
  { work: "OpenStax textbooks", licence: "CC BY", by: "OpenStax, Rice University. Free at openstax.org." },
  {
    work: "Mwmbl",
    licence: "CC BY-NC-SA 4.0",
    by: "The Mwmbl community. Its results are shown only when it is turned on.",
  },
  {
    work: "FLAN-T5 and all-MiniLM-L6-v2",
    licence: "Apache 2.0",
    by: "Google; the Sentence Transformers project.",
  },
  { work: "Fluent Emoji", licence: "MIT", by: "Microsoft." },
  {
    work: "Atkinson Hyperlegible Next",
    licence: "SIL Open Font License 1.1",
    by: "Braille Institute of America.",
  },
  { work: "Lucide icons", licence: "ISC", by: "The Lucide contributors." },
];
