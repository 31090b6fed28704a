import { posix } from "node:path";
import { groupBy } from "../../core/util/collections.ts";
import { baseName } from "../analysis/mentions.ts";
import type { Line, Snippet } from "../rules/hit.ts";
import { commandLinesIn, languageNamed, languageShown } from "./dialects.ts";
import type { Disk, Effect } from "./effects.ts";
import type { Module } from "./frame.ts";
import { createInterpreter } from "./interpret.ts";
import type { Language, Parse } from "./parsers.ts";
import { programOf } from "./program.ts";
import { scopeIn } from "./scope.ts";
import type { Code, Place, Scope, Unit, Value } from "./state.ts";
import { unknown } from "./values.ts";

interface CodeReader {
  effect(effect: Effect): void;
  comments(code: Code, lines: Line[]): void;
  /** Code here was too deep or too long to follow. */
  gaveUp(place: Place): void;
}

const MAX_IMPORT_DEPTH = 24;
const MAX_NAMESAKES = 50;
const stemOf = (path: string): string => baseName(path.replace(/\/(?:index|__init__)\.\w+$/, "")).replace(/\.\w+$/, "");

/** Of the scripts of this name, the one that the path fits best. Folders in a path are often not known. */
function scriptFinder(scripts: Code[]): (name: string, from: Unit) => Code | undefined {
  const byStem = groupBy(scripts, ({ file }) => stemOf(file));
  const byPath = new Map(scripts.map((code) => [code.file.replace(/(?:\/(?:index|__init__))?\.\w+$/, ""), code]));
  return (name, from) => {
    const isModule = from.language === "python" && !/\/|\.(?:py|sh|js)$/.test(name);
    if (from.language === "javascript" && !/[./]/.test(name)) return undefined;
    const path = isModule ? `${name.replace(/^\.+/, "").replaceAll(".", "/")}.py` : name.replaceAll("\\", "/");
    const ending = posix.extname(path).replace(/^\.[cm]?[jt]sx?$/, "");
    const namesakes = byStem.get(stemOf(path)) ?? [];
    const isCrowded = namesakes.length > MAX_NAMESAKES;
    const alike = namesakes
      .slice(0, MAX_NAMESAKES)
      .filter(({ file }) => file !== from.code.file && file.endsWith(ending));
    const beside = posix.join(posix.dirname(from.code.file), path).replace(/\.\w+$/, "");
    // A script named after a library must not hide the library's calls in a folder that would not find it.
    const found =
      alike.find(({ file }) => file.startsWith(beside)) ??
      (isCrowded ? (byPath.get(beside) ?? byPath.get(posix.normalize(path).replace(/\.\w+$/, ""))) : undefined);
    return (
      found ??
      (isModule && /^(?:os|sys|requests|httpx|urllib|http|socket|subprocess|base64|json|pathlib|shutil)\b/.test(path)
        ? undefined
        : alike[0])
    );
  };
}

function readOnce(codes: Code[], parse: Parse, disk: Disk, reader: CodeReader): void {
  const modules = new Map<Code, Module>();
  const findScript = scriptFinder(codes.filter(({ isScript }) => isScript));
  let importDepth = 0;
  const interpreter = createInterpreter({
    disk,
    record: reader.effect,
    gaveUp: reader.gaveUp,
    said: ({ code }, line) => reader.comments(code, [line]),
    compile: (text, language) => programOf(text, language, parse),
    moduleOf(name, from) {
      const code = findScript(name, from);
      if (!code || modules.has(code) || importDepth < MAX_IMPORT_DEPTH) return code && (modules.get(code) ?? run(code));
      reader.gaveUp({ file: from.code.file, line: from.line, text: "" });
      return undefined;
    },
  });

  function runSnippet(code: Code, snippet: Snippet, scopeOf: (language: Language) => Scope): Value | undefined {
    const { file, isScript } = code;
    const { text, line, stance, evidence, isEmbedded } = snippet;
    const named = languageNamed(snippet.language);
    const runAs = (language: Language, part: string, offset: number): [output: Value, hasErrors: boolean] => {
      const program = programOf(named ? part : part.replaceAll("::", "."), language, parse);
      const place = { file, line: isEmbedded ? line : line + offset, text: part.slice(0, 2000) };
      const unit: Unit = {
        code,
        language,
        isGuessed: !named || program.hasErrors,
        stance,
        evidence,
        line: place.line,
        ...(isEmbedded && { place }),
      };
      if (!program.isWhole && named) reader.gaveUp(place);
      if (part === text && stance !== "example" && !isEmbedded && program.comments.length > 0)
        reader.comments(
          code,
          program.comments.map((comment) => ({ ...comment, line: comment.line + line - 1 })),
        );
      // What an example defines must not reach the code that is meant to be run.
      const scope = stance === "example" ? scopeIn() : scopeOf(language);
      return [interpreter.run(program, part.length, unit, scope), program.hasErrors];
    };
    const language = named ?? languageShown(text) ?? (isScript ? "javascript" : isEmbedded ? "shell" : undefined);
    const [output, hasErrors = true] = language ? runAs(language, text, 0) : [];
    const shown = named && hasErrors ? languageShown(text) : undefined;
    if (shown && shown !== named) runAs(shown, text, 0);
    if (hasErrors && (language !== "shell" || text.includes("\n")))
      for (const { offset, text: command } of commandLinesIn(text)) runAs("shell", command, offset);
    return output;
  }

  function run(code: Code): Module {
    const module: Module = { scope: scopeIn(), output: unknown() };
    const scopes = new Map<Language, Scope>();
    const scopeOf = (language: Language): Scope => {
      if (!scopes.has(language)) scopes.set(language, scopes.size === 0 ? module.scope : scopeIn());
      return scopes.get(language) as Scope;
    };
    modules.set(code, module);
    importDepth++;
    for (const snippet of code.snippets) module.output = runSnippet(code, snippet, scopeOf) ?? module.output;
    importDepth--;
    return module;
  }

  for (const code of codes) if (!modules.has(code)) run(code);
  interpreter.finish();
}

/** Reports all that a skill's code can do. An effect may be reported more than once. */
export function readCode(codes: Code[], parse: Parse, reader: CodeReader): void {
  const disk: Disk = { files: new Map(), missed: new Map() };
  readOnce(codes, parse, disk, reader);
  // Nothing says in which order files are run, so one that reads what a later one writes is read again.
  const late = [...disk.missed].filter(([name, file]) =>
    disk.files.get(name)?.taints.some(({ kind, trace }) => kind !== "file" && trace.at(-1)?.file !== file),
  );
  const files = new Map(late.map(([name]) => [name, disk.files.get(name) as Value]));
  if (files.size > 0) readOnce(codes, parse, { files, missed: new Map() }, { ...reader, comments() {} });
}
