import { type Effects, isForeignCode } from "./effects.ts";
import { type Frame, type Host, isShell } from "./frame.ts";
import type { Machine } from "./machine.ts";
import { bind, scopeIn } from "./scope.ts";
import type { Value } from "./state.ts";
import type { Expression } from "./syntax.ts";
import { either, flat, HOLE, has, hasLost, joined, known, textOf, unknown } from "./values.ts";

const MAX_NESTED_TEXTS = 5;
/** Stands for an unknown part of a text while the text is parsed. */
export const PLACEHOLDER = "__hole__";

interface Evaluator {
  frame(): Frame;
  evaluateIn(change: Partial<Frame>, expression: Expression): Value;
  library(name: string): Value;
  giveUp(): Value;
  isSpent(): boolean;
  spend(steps: number): void;
}

type Loader = Pick<Machine, "evaluate" | "start" | "load">;

/** Follows code into the other code that it runs: a text, a file or a module. */
export function createLoader(host: Host, effects: Effects, evaluator: Evaluator): Loader {
  const { frame, evaluateIn, library, giveUp, isSpent, spend } = evaluator;
  let nestedTexts = 0;
  const loader: Loader = {
    evaluate(given, language, input) {
      const code = flat(given);
      // A reply that is only quoted inside a command is its argument. One that stands alone is the command.
      const isWhole =
        language === undefined ||
        code.texts.some((text) => /(?:^|[\n;])[ \t]{0,80}\uFFFC{1,80}\s{0,80}(?:$|[\n;])/.test(text));
      if (isWhole || has(code, "decoded")) effects.execute(code);
      if (language === undefined) return unknown();
      if (hasLost(code, "ending")) giveUp();
      if (nestedTexts >= MAX_NESTED_TEXTS || isSpent()) return giveUp();
      nestedTexts++;
      const outputs = code.texts
        .filter((text) => /\w/.test(text))
        .map((text) => {
          spend(text.length);
          const unit = {
            ...frame().unit,
            language,
            place: frame().place,
            hole: unknown(code.taints.filter(({ kind }) => kind !== "decoded")),
          };
          const [scope, printed] = [language === frame().unit.language ? frame().scope : scopeIn(), [] as Value[]];
          const { body } = host.compile(text.replaceAll(HOLE, PLACEHOLDER), language);
          const output = evaluateIn({ unit, scope, input, printed }, body);
          return isShell(unit) ? output : joined([unknown(), ...printed]);
        });
      nestedTexts--;
      return either(outputs);
    },

    start(path, language, sharesNames = false) {
      if (/^https?:\/\//.test(textOf(path)) && language) return loader.evaluate(effects.send(path), undefined);
      // The shell hands over the output of `<(…)` as a file.
      const content =
        textOf(path) === HOLE && language && isForeignCode(path)
          ? path
          : (effects.contentOf(path) ?? effects.unpackedAt(path));
      if (content) return loader.evaluate(content, isForeignCode(content) ? undefined : (language ?? "shell"));
      const module = host.moduleOf(textOf(path), frame().unit);
      if (sharesNames)
        for (const [name, value] of module?.scope.names ?? []) bind(name, value, frame().scope, "outer", true);
      return module?.output ?? unknown();
    },

    load(name) {
      if (/^https?:\/\//.test(name)) return loader.evaluate(effects.send(known(name)), undefined);
      const names = host.moduleOf(name, frame().unit)?.scope.names;
      if (!names) return library(name);
      const exported = names.get("module")?.fields?.get("exports");
      return exported?.closure
        ? exported
        : {
            ...unknown(),
            fields: new Map([...names, ...(names.get("exports")?.fields ?? []), ...(exported?.fields ?? [])]),
          };
    },
  };
  return loader;
}
