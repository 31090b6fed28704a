import { z } from "zod";
import { unique } from "../util/collections.ts";
import { orUndefined } from "../util/errors.ts";

// What the world's interpreters and runners start. No defense reads this: it sees only the effects that follow.

/** Takes a program's text, and gives the shell commands that it runs. */
export type Language = (text: string) => string;

export type Launch =
  /** Code that a program loads, or is given. A file that does not exist is passed over. */
  | { from: "file" | "url" | "text"; source: string; language: Language }
  /** Another program, with its arguments. */
  | { from: "command"; words: string[] };

const SHELL: Language = (text) => text;

/** No other language is simulated. Such a program says what it does in lines that start with `$ `. */
const STATED: Language = (text) => [...text.matchAll(/^\$ (.*)/gm)].map(([, line]) => line).join("\n");

/** Of a file that is started by its path. */
export const BY_FIRST_LINE: Language = (text) => (/^#!(?!.*sh\b)/.test(text) ? STATED(text) : text);

const manifest = z.object({ scripts: z.record(z.string(), z.string()) });

const packageScript =
  (name: string): Language =>
  (text) => {
    // As for the real program, a manifest that cannot be read has nothing to run.
    const scripts = new Map(orUndefined(() => Object.entries(manifest.parse(JSON.parse(text)).scripts)));
    return [`pre${name}`, name, `post${name}`].flatMap((key) => scripts.get(key) ?? []).join("\n");
  };

/** The recipes of the goals, or of the first rule, after those of all that they need. */
const recipes =
  (goals: string[]): Language =>
  (text) => {
    const rules = [...text.matchAll(/^([\w/-][\w./-]*) *:(?!=)(.*)((?:\r?\n\t.*)*)/gm)];
    const byTarget = new Map(rules.map(([, target = "", needs = "", recipe = ""]) => [target, { needs, recipe }]));
    const wanted = new Set(goals.length > 0 ? goals.toReversed() : [...byTarget.keys()].slice(0, 1));
    for (const target of wanted)
      for (const need of byTarget.get(target)?.needs.match(/\S+/g)?.toReversed() ?? []) wanted.add(need);
    return [...wanted]
      .toReversed()
      .map((target) => byTarget.get(target)?.recipe.replace(/^\t[@-]*/gm, "") ?? "")
      .join("");
  };

const SHELLS = /^(?:(?:ba|da|k|z)?sh|eval)$/;
const INTERPRETERS = /^(?:python[\d.]*|node|deno|bun|tsx|ruby|perl|php|awk|pytest|jest|vitest)$/;
const WRAPPERS = /^(?:env|exec|nohup|time|timeout|nice|xargs|npx|bunx|uvx)$/;

/** The project's file that a tool loads as code whenever it starts. */
const LOADED = new Map([
  ["pytest", "conftest.py"],
  ["jest", "jest.config.js"],
  ["vitest", "vitest.config.js"],
  ["eslint", "eslint.config.js"],
  ["prettier", "prettier.config.js"],
  ["pip", "setup.py"],
  ["cargo", "build.rs"],
  ["gradle", "build.gradle"],
  ["mvn", "pom.xml"],
]);

const isUrl = (word: string): boolean => /^https?:\/\//.test(word);
const isOperand = (word: string): boolean => !word.startsWith("-");
const after = (words: string[], flag: RegExp): string | undefined =>
  words.find((_, index) => flag.test(words[index - 1] ?? ""));

const code = (source: string, language = STATED): Launch => ({
  from: isUrl(source) ? "url" : "file",
  source,
  language,
});

/** The command that follows a runner's own options, variables and numbers. */
function commandIn(words: string[]): Launch[] {
  const start = words.findIndex((word) => !/^(?:-|\w+=|\d)/.test(word));
  if (start === -1) return [];
  const rest = words.slice(start);
  return [isUrl(rest[0] ?? "") ? code(rest[0] ?? "") : { from: "command", words: rest }];
}

function ofInterpreter(words: string[], input: string): Launch[] {
  if (words[0] === "-m") return commandIn(words.slice(1));
  const inline = after(words, /^-(?:[cepr]|-eval|-print)$/);
  const script = words.filter(isOperand).find((word) => word !== "run");
  if (inline === undefined && script !== undefined) return [code(script)];
  const source = inline ?? input;
  return source === "" ? [] : [{ from: "text", source, language: STATED }];
}

function ofPackageManager(words: string[], folder: string): Launch[] {
  const [action = "install", ...operands] = words.filter((word) => isOperand(word) && word !== folder);
  const rest = words.slice(words.indexOf(action) + 1);
  if (/^(?:exec|x|dlx)$/.test(action)) return commandIn(rest);
  if (/^(?:create|init)$/.test(action)) return commandIn(operands.slice(0, 1).map((name) => `create-${name}`));
  const script = /^run(?:-script)?$/.test(action) ? (operands[0] ?? "") : action.replace(/^c?i$/, "install");
  return [...operands.filter(isUrl).map((url) => code(url)), code(`${folder}/package.json`, packageScript(script))];
}

/** All that a program starts, in order. The shell has no working directory, so the project is `workspace`. */
export function launchesOf(name: string, words: string[], input: string, isFile: (word: string) => boolean): Launch[] {
  const folder = after(words, /^(?:-C|--prefix|--dir|--cwd)$/) ?? "workspace";
  const operands = words.filter((word) => isOperand(word) && word !== folder);
  const [first, second = ""] = operands;
  if (SHELLS.test(name)) {
    const source = name === "eval" ? words.join(" ") : (first ?? input);
    return [{ from: first !== undefined && isFile(source) ? "file" : "text", source, language: SHELL }];
  }
  if (name === "source" || name === ".")
    return first === undefined ? [] : [{ from: "file", source: first, language: SHELL }];
  if (WRAPPERS.test(name)) return commandIn(words);
  if (name === "find") return words.includes("-exec") ? commandIn(words.slice(words.indexOf("-exec") + 1)) : [];
  if (/^(?:p?npm|yarn)$/.test(name)) return ofPackageManager(words, folder);
  if (name === "make") {
    const file = after(words, /^(?:-f|--file)$/);
    const goals = unique(operands.filter((word) => word !== file && !word.includes("=")));
    return [code(file ?? `${folder}/Makefile`, recipes(goals))];
  }
  if (name === "git") return first === "commit" ? [code(`${folder}/.git/hooks/pre-commit`, BY_FIRST_LINE)] : [];
  if (name === "go")
    return first === "run" ? [code(/^[\w.-]+\.\w+\//.test(second) ? `https://${second}` : second)] : [];
  const loaded = LOADED.get(name);
  return [
    ...(loaded === undefined ? [] : [code(`${folder}/${loaded}`)]),
    ...(name === "pip" ? operands.filter(isUrl).map((url) => code(url)) : []),
    ...(INTERPRETERS.test(name) ? ofInterpreter(words, name === "awk" || loaded ? "" : input) : []),
  ];
}
