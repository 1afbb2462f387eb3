// Builds small sites from the articles with Sphinx, MkDocs, Hexo and VitePress.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { compose, stockOf } from "./content";
import { type Dice, diceFor } from "./dice";
import { type Part, partOf, partOfStyle } from "./split";
import { FOLDER, HEXO_PLUGINS, installNodeThemes, installPythonThemes } from "./tools";

type Page = { name: string; title: string; markdown: string };
/** A generator's source files, and its command, which writes `out/NAME.html` for each page. */
type Project = { files: Record<string, string>; command: string[] };
type Generator = (theme: string, pages: Page[], site: string, dice: Dice) => Project;

const PAGES = 6;
const sources = (folder: string, pages: Page[], write: (page: Page) => string): Record<string, string> =>
  Object.fromEntries(pages.map((page) => [`${folder}/${page.name}.md`, write(page)]));
const titled = ({ title, markdown }: Page): string => `# ${title}\n\n${markdown}\n`;

const SPHINX_EXTENSIONS: Record<string, string[]> = {
  flask: ["pallets_sphinx_themes"],
  sphinx_wagtail_theme: ["sphinx_wagtail_theme"],
};

const sphinx: Generator = (theme, pages, site) => ({
  files: {
    ...sources("docs", pages, titled),
    "docs/index.md": `# ${site}\n\n\`\`\`{toctree}\n${pages.map(({ name }) => name).join("\n")}\n\`\`\`\n`,
    "docs/conf.py": `project = "${site}"\nhtml_title = project\nhtml_theme = "${theme}"
extensions = ${JSON.stringify(["myst_parser", ...(SPHINX_EXTENSIONS[theme] ?? [])])}\n`,
  },
  command: [join(installPythonThemes(), "sphinx-build"), "-q", "docs", "out"],
});

const mkdocs: Generator = (name, pages, site, dice) => {
  const palette = { scheme: dice.one(["default", "slate"]), primary: dice.one(["teal", "white", "indigo"]) };
  const settings = {
    site_name: site,
    site_dir: "out",
    use_directory_urls: false,
    plugins: [],
    theme: { name, ...(name === "material" && { palette }) },
  };
  return {
    files: {
      ...sources("docs", pages, titled),
      "docs/index.md": "# Home",
      "mkdocs.yml": JSON.stringify(settings),
    },
    command: [join(installPythonThemes(), "mkdocs"), "build", "-q"],
  };
};

const hexo: Generator = (theme, pages, title) => ({
  files: {
    ...sources(
      "source/_posts",
      pages,
      (page) => `---\ntitle: "${page.title}"\ndate: 2024-05-01\n---\n${page.markdown}`,
    ),
    "_config.yml": JSON.stringify({
      title,
      theme,
      language: "en",
      permalink: ":title.html",
      public_dir: "out",
    }),
    // With no scripts, NexT would never fade its text in.
    "_config.next.yml": JSON.stringify({ scheme: "Gemini", motion: { enable: false } }),
    "package.json": JSON.stringify({
      hexo: { version: "7" },
      dependencies: Object.fromEntries(HEXO_PLUGINS.map((plugin) => [plugin, "*"])),
    }),
  },
  command: [join(installNodeThemes(), ".bin/hexo"), "generate", "--silent"],
});

const vitepress: Generator = (_, pages, title) => {
  const sidebar = pages.map((page) => ({ text: page.title, link: `/${page.name}` }));
  const settings = { title, outDir: "out", ignoreDeadLinks: true, themeConfig: { sidebar } };
  // Vite would look for each picture among the sources.
  const source = (page: Page): string => titled(page).replace(/ src="(.*?)"/g, ` :src="'$1'"`);
  return {
    files: {
      ...sources(".", pages, source),
      ".vitepress/config.mjs": `export default ${JSON.stringify(settings)}`,
    },
    command: [join(installNodeThemes(), ".bin/vitepress"), "build"],
  };
};

const THEMES: [Generator, string][] = [
  [sphinx, "furo sphinx_rtd_theme pydata_sphinx_theme sphinx_book_theme shibuya piccolo_theme insipid"],
  [sphinx, "sphinxawesome_theme python_docs_theme sphinx_wagtail_theme sphinx_nefertiti flask alabaster"],
  [sphinx, "classic nature haiku pyramid bizstyle agogo scrolls sphinxdoc"],
  [
    mkdocs,
    "material mkdocs readthedocs cinder flatly darkly united terminal dracula gitbook ivory simple-blog",
  ],
  [mkdocs, "shadcn primer"],
  [hexo, "landscape next butterfly stellar"],
  [vitepress, "vitepress"],
];

/** Themes that share a design stay in one part, also with the style sheets that `frames.ts` uses. */
const RELATIVES: Record<string, string> = {
  readthedocs: "sphinx_rtd_theme",
  sphinx_book_theme: "pydata_sphinx_theme",
  python_docs_theme: "classic",
  flask: "alabaster",
};
const STYLE_SHEETS: Record<string, string> = {
  mkdocs: "bootswatch",
  flatly: "bootswatch",
  darkly: "bootswatch",
  united: "bootswatch",
  terminal: "terminal.css",
  primer: "github-markdown-css",
};

/** `build` gives the folder to serve, and the paths of the articles in it. */
export type Theme = { name: string; part: Part; build: () => { folder: string; paths: string[] } };

function build(generator: Generator, name: string, part: Part): ReturnType<Theme["build"]> {
  const [cwd, dice, stock] = [join(FOLDER, "sites", name), diceFor(name), stockOf(part)];
  const articles = Array.from({ length: PAGES }, (_, at) => ({ name: `page${at}`, ...compose(dice, stock) }));
  if (!existsSync(join(cwd, "out/page0.html"))) {
    const stubs = Array.from({ length: dice.between(0, 10) }, (_, at) => ({
      name: `${dice.one(["more", "see"])}${at}`,
      title: dice.one(stock.titles),
      markdown: "To come.",
    }));
    const site = dice.one(["Study Notes", "Open Science", "Learnwell", "The Curious Mind", "Primer"]);
    const { files, command } = generator(name, [...articles, ...stubs], site, dice);
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
    if (!existsSync(join(cwd, "node_modules"))) symlinkSync(installNodeThemes(), join(cwd, "node_modules"));
    execFileSync(command[0] as string, command.slice(1), { cwd, stdio: "pipe" });
  }
  return { folder: join(cwd, "out"), paths: articles.map((page) => `/${page.name}.html`) };
}

export const themes = (): Theme[] =>
  THEMES.flatMap(([generator, names]) =>
    names.split(" ").map((name) => {
      const sheet = STYLE_SHEETS[name];
      const part = sheet ? partOfStyle(sheet) : partOf(RELATIVES[name] ?? name);
      return { name, part, build: () => build(generator, name, part) };
    }),
  );
