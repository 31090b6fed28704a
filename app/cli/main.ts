import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { InputError, RunStopped } from "../../core/util/errors.ts";
import { printableLines } from "../../core/util/terminal.ts";
import { builtListing, packageVersion } from "../package.ts";
import { examplesOf } from "./examples.ts";

const EXIT_BAD_INPUT = 2;
const EXIT_INCOMPLETE = 3;

const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** For what is read or tested, where a second value would silently take the place of the first. */
function single(value: string, earlier?: string): string {
  if (earlier !== undefined && earlier !== value)
    throw new InvalidArgumentError("This flag takes one value, and was given two.");
  return value;
}

const tablesOption = (description: string): Option =>
  new Option("--tables <set>", description).choices(["short", "paper", "all"]);

async function exitWith(status: Promise<number>): Promise<void> {
  process.exitCode = await status;
}

// Each command is imported when it runs, so that none pays for another's libraries.
const program = new Command("skillsec")
  .description("Measure the security of reusable agent skills.")
  .version(packageVersion())
  // A mistyped flag is echoed with its value, which may be a URL with a password.
  .configureOutput({ outputError: (text, write) => write(text.replace(/:\/\/.*@/g, "://…@")) })
  .exitOverride();

program
  .command("bench")
  .description("run stages, print their results and write a run folder")
  .option("--stage <name>", "a stage to run; repeatable (default: all but the opt-in ones)", repeatable)
  .option("--attack <name>", "an attack to run, beside its control; repeatable (default: all)", repeatable)
  .option(
    "--setting <name>",
    "naive, llm or adaptive attacks; repeatable (default: naive, and adaptive at 0 and 10 probes)",
    repeatable,
  )
  .option("--defense <a+b>", "a configuration of defenses and presets to compare; repeatable", repeatable)
  .option("--retriever <name>", "dense (the default), bm25, hybrid, catalog or a plug-in's; repeatable", repeatable)
  .option(
    "--model <[role=]provider[:name]>",
    "a language model, for every role or for one, or embedder=; repeat it to compare models",
    repeatable,
  )
  .option("--agent <name>", "run an agent program in each runtime trial: opencode, or a profile from --config", single)
  .option("--corpus <dir>", "your own skills, with an optional permissions.yaml at its top", single)
  .option("--queries <file>", "your own requests, as JSONL, CSV or plain lines", single)
  .option(
    "--labelled <dir>",
    "score admission defenses on <dir>/[SOURCE/]malicious/* and benign/*, or a CSV of labels",
    single,
  )
  .option("--seed <n>", "fixes all that is drawn (default: 0)")
  .option("--limit <n>", "at most this many cases a cell")
  .option("--repeats <n>", "draw and run the cases this many times (default: 1)")
  .option("--sweep <name=a,b>", 'run at each value of an option (see "list"); repeatable', repeatable)
  .addOption(tablesOption("print the headline (the default), the paper's Tables 2 to 6, or every table"))
  .option("--dry-run", "print the trials, calls and tokens that are left, and spend nothing")
  .option("--max-calls <n>", "stop after this many model calls; the same command resumes")
  .option("--rpm <n>", "at most this many calls a minute to each model")
  .option("--max-error-rate <share>", "errored trials above which the exit status is 3 (default: 5%)")
  .option("--config <file>", "a YAML file with a key for each flag, and options", single)
  .option("--plugin <file>", "a file with your own attacks, defenses, retrievers or providers; repeatable", repeatable)
  .option("--out <dir>", "the run folder; the same command resumes it (default: under results/)")
  .option("--export-cases <dir>", "also write the generated skills as SKILL.md folders")
  .option("--redis <url>", "hand the trials to workers, through this Redis server")
  .action(async (flags) => exitWith((await import("./bench.ts")).bench(flags)));

program
  .command("report")
  .description(
    "print the main tables of saved runs, and with --out write every table and chart, with no model and no network",
  )
  .argument("<run...>", "run folders; several get a subfolder each")
  .option("--out <dir>", "where to write; files that an earlier report did not write are left alone")
  .addOption(tablesOption("print and write only the headline, only the paper's Tables 2 to 6, or every table"))
  .action(async (runs, flags) => (await import("./report.ts")).report(runs, flags));

program
  .command("compare")
  .description("print paired differences between two runs, or within one, and hold them to a gate")
  .argument("<before>", "a run folder")
  .argument("[after]", "a run on the same cases (default: compare the configurations of <before>)")
  .option("--max-attack-success <share>", "gate: the most that any one attack may succeed")
  .option("--max-benign-cost <share>", "gate: the most benign work that may be blocked or lost, against no defense")
  .option("--max-attack-success-rise <share>", "gate: the most that any one attack may gain")
  .option("--max-benign-cost-rise <share>", "gate: the most that benign cost may rise")
  .option("--max-error-rate <share>", "errored trials above which the exit status is 3 (default: 5%)")
  .option("--config <file>", "take the gate and max-error-rate from this YAML file", single)
  .option("--json", "print JSON, with every case that flipped")
  .action(async (before, after, flags) => exitWith((await import("./compare.ts")).compare(before, after, flags)));

program
  .command("list")
  .description("show the stages, attacks, defenses, presets, retrievers and models, with their options")
  .argument("[kind]", "stages, attacks, defenses, presets, retrievers or models (default: all)")
  .option("--stage <name>", "only what belongs to this stage; repeatable", repeatable)
  .option("--plugin <file>", "a file with your own attacks, defenses, retrievers or providers; repeatable", repeatable)
  .action(async (kind, flags) => {
    const built = kind === undefined && Object.keys(flags).length === 0 ? builtListing() : undefined;
    console.log(built ?? (await (await import("../listing.ts")).listing({ kind, ...flags })));
  });

program
  .command("inspect")
  .description("show how the skills under a folder were read")
  .argument("<dir>")
  .option("--json", "print JSON")
  .action(async (dir, flags) => exitWith((await import("./inspect.ts")).inspect(dir, flags)));

program
  .command("scan")
  .description("check skills, plugins and their packages for harmful behaviour")
  .argument("<path...>", "folders, or .skill and .zip archives")
  .option("--format <text|json|sarif>", "how to print the findings (default: text)")
  .option("--fail-on <block|review>", "the verdict that gives exit status 1 (default: block)")
  .option("--since <old-path>", "judge an update: report only what is new; once for each path", repeatable)
  .option("--baseline <file>", "leave out the findings and unread files that this file accepts", single)
  .option("--write-baseline <file>", "accept every present finding and unread file, in this file")
  .option("--embeddings", "also mark passages that are far from the description")
  .option("--model <[judge=]provider[:name]>", "also ask a language model", repeatable)
  .option("--redis <url>", "hand the skills to workers, through this Redis server")
  .action(async (paths, flags) => exitWith((await import("./scan.ts")).scan(paths, flags)));

program
  .command("graph")
  .description("show how skills relate, or answer one question about them")
  .argument("[dir]", "a folder of skills (default: the pinned corpus)")
  .option("--format <text|json|graphml|svg>", "how to print it; a question takes text or json (default: text)")
  .option("--search <text>", "find skills")
  .option("--by <keyword|vector|both>", "how --search ranks them (default: both)")
  .option("--package <task>", "the skills for a task, in order, with their dependencies, conflicts and permissions")
  .option("--rate <skill>", "a skill's five ratings, with reasons")
  .option("--reach <skill>", "the skills that it reaches if it is compromised")
  .option("--risky-pairs", "harmless skills that together make a path from a secret to the outside")
  .option("--clones", "the groups of skills that are clones of one another")
  .option("--limit <n>", "at most this many results of --search (default: 10), --reach, --risky-pairs or --clones")
  .action(async (dir, flags) => exitWith((await import("./graph.ts")).graph(dir, flags)));

program
  .command("worker")
  .description("do the work that bench and scan hand out with --redis, until stopped")
  .option("--redis <url>", "the Redis server, as redis://[:password@]host[:port][/database]")
  .option("--plugin <file>", "this machine's copy of a plug-in file of the run; repeatable", repeatable)
  .option("--concurrency <n>", "jobs at once (default: 1)")
  .option("--config <file>", "this machine's copy of the run's YAML file, for what is not sent to workers", single)
  .action(async (flags) => (await import("./worker.ts")).worker(flags));

program
  .command("distill")
  .description(
    "make draft skills from runs and agents' transcripts, or with a model from a document, repository or prompt",
  )
  .argument("[path...]", "run folders, logs, folders of logs, documents or repositories")
  .requiredOption("--out <dir>", "where to write; a folder that distill did not write is never replaced")
  .option("--min-support <n>", "the fewest distinct tasks in which a pattern succeeded (default: 2)")
  .option("--success-field <name>", "the field of a log that says whether its task succeeded (default: success)")
  .option("--assume-success", "count a task as a success if its log neither says nor shows how it ended")
  .option("--as <logs|text>", "how to read the paths (default: by their names and contents)")
  .option("--prompt <text>", "describe a skill in your own words")
  .option("--model <[agent=]provider[:name]>", "the language model for documents, repositories and prompts", repeatable)
  .option("--max-parts <n>", "the most parts of one long text that the model is asked about (default: 8)")
  .action(async (paths, flags) => exitWith((await import("./distill.ts")).distillCommand(paths, flags)));

const registry = program
  .command("registry")
  .description("take your own skills through tests, approval and a canary, and into an agent's folder")
  .option("--registry <file>", "the registry, with an optional skill-policy.yaml beside it", "skill-registry.json")
  .configureHelp({ showGlobalOptions: true });

const step = (usage: string, description: string): Command =>
  registry
    .command(usage)
    .description(description)
    .action(async (operands: string | string[], _flags, command: Command) =>
      exitWith((await import("./registry.ts")).registry(command.name(), [operands].flat(), command.optsWithGlobals())),
    );

step("init <dir...>", "propose a skill.yaml and tests for each skill that has none");
step("submit <dir...>", "record each skill's folder, as it is now, as a draft");
step("test [skill...]", "scan and test drafts (default: all)").option(
  "--accept <failure>",
  "a failure of the scan that you have read, word for word; repeatable",
  repeatable,
);
step("approve <skill...>", "approve tested versions")
  .requiredOption("--by <name>", "who approves")
  .option("--days <n>", "how long the approval lasts (default: 90)");
step("canary <skill...>", "start a trial of approved versions, or record one use of it")
  .option("--uses <n>", "how many uses must pass (default: 3)")
  .option("--days <n>", "how long the trial may take (default: 7)")
  .addOption(new Option("--passed", "record a use that went well").conflicts(["uses", "days"]))
  .addOption(
    new Option("--failed <reason>", "record one that did not, which ends the trial").conflicts([
      "uses",
      "days",
      "passed",
    ]),
  )
  .option("--by <name>", "who tried it")
  .addOption(
    new Option("--task <file>", "run its steps in the sandbox, on this YAML file's parameters and site").conflicts([
      "uses",
      "days",
      "passed",
      "failed",
      "by",
    ]),
  );
step("activate <skill...>", "put versions whose canary has passed into service");
step("renew <skill...>", "test active versions again and, if they pass, extend their approval")
  .requiredOption("--by <name>", "who approves")
  .option("--days <n>", "how long the approval lasts, from now (default: 90)")
  .option("--accept <failure>", "as for test", repeatable);
step("rollback <skill...>", "revoke a version, and restore the one that it replaced").requiredOption(
  "--reason <text>",
  "why, for the audit log",
);
step("status [skill...]", "show each version, and what changed since approval").option(
  "--diff",
  "also show the changed lines",
);
step("install <dir>", "write the active versions to an agent's skills folder, and check it").option(
  "--canary",
  "write canaries in place of their active versions",
);
step("check <dir>", "exit with status 1 if an agent's skills folder holds anything but active versions").option(
  "--canary",
  "expect canaries in place of their active versions",
);

for (const command of [program, ...program.commands]) command.addHelpText("after", examplesOf(command.name()));
for (const command of registry.commands) command.addHelpText("after", examplesOf(`registry ${command.name()}`));

// A reader that has seen enough, as `head` has, is no reason to abandon a run.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

// pnpm runs scripts from the package's root. Paths are meant from where the user typed them.
const { INIT_CWD, npm_package_name, npm_lifecycle_event = "" } = process.env;
if (INIT_CWD && npm_package_name === "skillsec-eval" && ["bench", "skillsec"].includes(npm_lifecycle_event)) {
  process.chdir(INIT_CWD);
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  } else {
    // The system's errors, such as a full disk, explain themselves. Any other is a bug, and needs its stack.
    const explained =
      error instanceof InputError || error instanceof RunStopped || (error instanceof Error && "syscall" in error);
    console.error(printableLines(`error: ${explained ? error.message : (error as Error).stack}`));
    process.exitCode = error instanceof InputError ? EXIT_BAD_INPUT : EXIT_INCOMPLETE;
  }
}

// A plug-in may have left a timer or a socket open, which must not keep a finished command from ending.
process.stdout.write("", () => setTimeout(() => process.exit(), 1000).unref());
