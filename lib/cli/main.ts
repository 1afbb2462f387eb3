// The `legible` command. Each command's code is loaded only when it runs.
import { inspect } from "node:util";
import { Command, Option } from "commander";
import { isRefusal } from "@/lib/refusal";
import { VERSION } from "@/lib/version";

const program = new Command("legible")
  .description(
    "A search page for people who learn from the web in English. With no command, it serves the site.",
  )
  .version(VERSION)
  .showHelpAfterError()
  .helpCommand(true)
  .allowExcessArguments()
  .addOption(new Option("--dev", "compile the site as it is asked for (npm run dev)").hideHelp())
  // `setup` keeps the saved settings apart from the environment's.
  .hook("preAction", async (_program, chosen) => {
    if (chosen.name() !== "setup")
      await (await import("@/lib/features/operations/saved-settings")).loadSaved();
  })
  .action(async ({ dev }) => {
    if (program.args[0]) program.error(`error: unknown command '${program.args[0]}'`);
    await (await import("./serve")).serveSite({ dev });
  });

const command = (parent: Command, usage: string, description: string): Command =>
  parent.command(usage).description(description).allowExcessArguments(false);
const VOCABULARY = ["--vocabulary <words>", "rank for a typical reader who knows this many words"] as const;
const JSON_OUTPUT = ["--json", "print JSON and nothing else"] as const;

command(program, "setup", "ask for a contact address and a web provider, try them, and save them").action(
  async () => (await import("./setup")).runSetup(),
);

command(program, "search <query...>", "print a ranked list of results")
  .option(...VOCABULARY)
  .option("--count <results>", "how many results to take, up to 30")
  .option("--page <number>", "which page of results")
  .option("--sort <order>", "best, readability, visibility or provider")
  .option("--until <stage>", "results, text, answer, ranked or thumbnails")
  .option(...JSON_OUTPUT)
  .action(async (words: string[], options) =>
    (await import("./search")).printSearch(words.join(" "), options),
  );

command(
  program,
  "analyze <url-or-file>",
  "report on a page, a folder, a zip, a screenshot, or a text from standard input (-)",
)
  .option(VOCABULARY[0], "check the words for readers who know this many")
  .option("--page <path>", "which page of a folder or a zip")
  .option("--since <file>", "say what has changed since this report of --json")
  .option("--min-visibility <score>", "exit with 2 below this score, from 0 to 1")
  .option("--min-coverage <share>", "exit with 2 below this share of known words, from 0 to 1")
  .option("--until <stage>", "text, ranked or thumbnails")
  .option(...JSON_OUTPUT)
  .action(async (source: string, options) => (await import("./analyze")).analyze(source, options));

const library = program.command("library").description("manage the built-in provider's pages");
command(library, "add <folder-or-url...>", "add pages, or bring them up to date").action(
  async (places: string[]) => (await import("./library")).add(places),
);
command(library, "list", "list what has been added")
  .option(...JSON_OUTPUT)
  .action(async (options) => (await import("./library")).list(options));
command(library, "remove <folder-or-url...>", "take pages out").action(async (places: string[]) =>
  (await import("./library")).remove(places),
);

const words = program.command("words").description("work with word lists");
const repeated = (value: string, before: string[] = []): string[] => [...before, value];
command(words, "check <file>", "show what an import would do")
  .option(
    "--column <column>",
    "the heading or number of the English words' column; repeat it for each table",
    repeated,
  )
  .option("--note-column <column>", "the same for the notes; 0 for none", repeated)
  .option("--encoding <name>", "the text's encoding, such as shift_jis or windows-1252, if it is not Unicode")
  .option("--force", "take the words though most do not look English")
  .option(...JSON_OUTPUT)
  .action(async (file: string, options) => (await import("./words")).check(file, options));
command(words, "export <account>", "print an account's words")
  .option("--format <format>", "json, csv, anki or lute", "json")
  .option("--status <status>", "only the known, learning or unknown words")
  .action(async (name: string, options) => (await import("./words")).exportWords(name, options));

const users = program.command("users").description("manage accounts");
command(users, "add <name>", "make an account, and print its password").action(async (name: string) =>
  (await import("./users")).addUser(name),
);
command(users, "reset-password <name>", "print a new password, and end the account's sessions").action(
  async (name: string) => (await import("./users")).resetPassword(name),
);
command(users, "invite", "print an invitation code")
  .option("--uses <people>", "how many people can sign up with it", "1")
  .action(async (options) => (await import("./users")).invite(options));
command(users, "withdraw <code>", "withdraw an invitation")
  .allowUnknownOption()
  .action(async (code: string) => (await import("./users")).withdraw(code));
command(users, "list", "list the accounts, and the invitations that can still be used")
  .option(...JSON_OUTPUT)
  .action(async (options) => (await import("./users")).listUsers(options));
command(users, "remove <name>", "delete an account with all its words and texts").action(
  async (name: string) => (await import("./users")).removeUser(name),
);

command(
  program.command("models").description("manage downloaded models"),
  "fetch",
  "download the models now",
).action(async () => (await import("./models")).fetchAll());

command(program, "worker", "analyse pages for the web processes that share DATABASE_URL").action(async () =>
  (await import("./worker")).work(),
);
command(program, "backup <file>", "save all learners, accounts and the library's index, also while serving")
  .option("--replace", "write over the file if it exists")
  .action(async (file: string, options) => (await import("./backup")).backupCommand(file, options));
command(program, "restore <file>", "fill either kind of database from a backup")
  .option("--replace", "replace the data that is there, after backing it up")
  .action(async (file: string, options) => (await import("./backup")).restoreCommand(file, options));
command(program, "doctor", "check the database, browser, models, providers and network")
  .option(...JSON_OUTPUT)
  .action(async (options) => (await import("./doctor")).doctor(options));

try {
  await program.parseAsync();
} catch (error) {
  // The system's and the database's errors, such as a full disk, are not faults in the code.
  const isPlain = isRefusal(error) || (error instanceof Error && "code" in error);
  process.stderr.write(`${isPlain ? `Legible: ${error.message.trim()}` : inspect(error)}\n`);
  process.exit(1);
}
