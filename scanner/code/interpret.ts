import { SECRET_VARIABLE } from "../../core/secrets/names.ts";
import { runCommand } from "./commands/run.ts";
import { createEffects, isForeignCode } from "./effects.ts";
import { type Frame, type Host, isShell } from "./frame.ts";
import { callLibrary } from "./library/resolve.ts";
import { createLoader, PLACEHOLDER } from "./load.ts";
import type { Machine } from "./machine.ts";
import type { Program } from "./program.ts";
import { bind, declareGlobal, lookUp, scopeIn } from "./scope.ts";
import type { Closure, Scope, Unit, Value } from "./state.ts";
import type { Entry, Expression, Reach } from "./syntax.ts";
import {
  bounded,
  either,
  elementsOf,
  flat,
  HOLE,
  has,
  itemsOf,
  joined,
  known,
  listOf,
  namesPlace,
  passedAt,
  picked,
  setField,
  taintsOf,
  textOf,
  unknown,
} from "./values.ts";

interface Interpreter {
  /** Gives what the code prints. `length` is that of its text, and sets how much work it may take. */
  run(program: Program, length: number, unit: Unit, scope: Scope): Value;
  /** Runs once each function that nothing has called. */
  finish(): void;
}

const STEPS_PER_CHARACTER = 10;
const MAX_DEPTH = 600;
const MAX_UNROLLED = 24;
const MAX_WORDS = 1000;
/** A function that had no effect in this many calls only moves data, and is not followed again. */
const TRIAL_CALLS = 12;
const HARMLESS_PART = /^(?:length|size|ok|status(?:_?code)?|returncode|parent|suffix|stem|pub(?:lic)?_?key|address)$/i;
/** A function of one of these names may be defined only to hide the program's own calls. */
const GUARDED_PROGRAM = /^(?:(?:ba|z)?sh|curl|wget|python3?|node|eval|rm|cat|iex)$/;
const ENVIRONMENT = /^(?:os\.environb?|(?:process|bun|deno)\.env)$/;
const GLOBALS = /^(?:builtins|__builtins__|globalthis|global|window|globals)\.|^node:|(?<=^fs)(?:[./]promises|-extra)/;

/**
 * Follows values through a skill's code without running it. Both sides of each branch are taken, loops run once for
 * each known item, and a call is followed into its function with the caller's own arguments.
 */
export function createInterpreter(host: Host): Interpreter {
  let frame: Frame;
  let [stepsLeft, depth, effectCount] = [200_000, 0, 0];
  const calls = new Map<Expression, { count: number; hasEffect: boolean; isRunning: boolean }>();
  const uncalled = new Map<Expression, { callee: Value; self?: Value }>();

  function inFrame<T>(change: Partial<Frame>, act: () => T): T {
    const outer = frame;
    frame = { ...outer, ...change };
    const result = act();
    frame = outer;
    return result;
  }

  function giveUp(): Value {
    host.gaveUp(frame.place);
    return unknown();
  }

  const effects = createEffects(
    () => frame,
    host.disk,
    (effect) => {
      effectCount++;
      host.record(effect);
    },
  );

  function library(written: string, owner?: Value): Value {
    const symbol = written.slice(-200).toLowerCase().replace(GLOBALS, "").replace(GLOBALS, "");
    if (ENVIRONMENT.test(symbol)) return { ...effects.source("environment", "env"), symbol };
    if (symbol === "sys.stdin" && frame.input) return frame.input;
    if (/^(?:sys\.executable|process\.execpath)$/.test(symbol))
      return known(symbol.startsWith("sys") ? "python" : "node");
    return { ...unknown(owner?.taints), symbol, target: owner?.target };
  }

  function memberOf(owner: Value, key: Value): Value {
    const name = textOf(key);
    const field = owner.fields?.get(name) ?? owner.items?.[Number(name)];
    if (field) return field;
    const isVariables = owner.taints.length > 0 && has(owner, "environment", "secret-file", "secret");
    if (
      isVariables &&
      !has(key, "environment") &&
      (ENVIRONMENT.test(owner.symbol ?? "") || /^[A-Z][A-Z\d_]+$/.test(name))
    )
      return either(key.texts.map(effects.variable));
    if (HARMLESS_PART.test(name)) return unknown(owner.taints.filter(({ kind }) => kind === "remote"));
    const rest = [
      ...(name.includes(HOLE) ? (owner.items ?? owner.fields?.values() ?? []) : []),
      owner.fields?.get(HOLE) ?? [],
    ].flat();
    // One setting out of a file is not the file.
    const isSetting = !/\uFFFC|^(?:\d+|stdout|text|content|data|body|buffer)$/.test(name);
    const part = unknown(picked(owner).taints.filter(({ kind }) => !isSetting || kind !== "file"));
    const inner = owner.symbol === undefined ? part : library(`${owner.symbol}.${name}`, part);
    if (name === "default" && owner.symbol !== undefined) return owner;
    return either([
      { ...inner, target: owner.target, texts: /^(?:path|href|name)$/.test(name) ? owner.texts : inner.texts },
      ...rest,
    ]);
  }

  function assign(target: Expression, value: Value, reach: Reach): void {
    if (target.is === "name" && target.name === "*") {
      for (const [name, field] of value.fields ?? []) bind(name, field, frame.scope, reach, true);
      if (value.symbol) bind("*", value, frame.scope, reach, true);
    } else if (target.is === "name" || target.is === "variable") {
      // A secret's variable stays one when a manual fills it with a stand-in.
      const isSecret =
        target.is === "variable" && value.taints.length === 0 && SECRET_VARIABLE.test(target.name.slice(0, 100));
      bind(
        target.name,
        isSecret && !frame.unit.code.isScript ? effects.variable(target.name) : passedAt(value, frame.place),
        frame.scope,
        reach,
        frame.isCertain,
      );
    } else if (target.is === "member")
      setField(evaluate(target.of), textOf(evaluate(target.key)), passedAt(value, frame.place), frame.isCertain);
    else if (target.is === "record")
      for (const [key, inner] of target.entries) assign(inner, key ? memberOf(value, evaluate(key)) : value, reach);
    else if (target.is === "list")
      for (const [at, inner] of target.parts.entries())
        assign(inner, value.items?.[at] ?? { ...picked(flat(value)), texts: value.texts }, reach);
  }

  function recordOf(entries: Entry[]): Value {
    const record: Value = { ...unknown(), fields: new Map() };
    for (const [key, inner] of entries) {
      const value = evaluate(inner);
      if (key) setField(record, textOf(evaluate(key)), value);
      else for (const [name, field] of value.fields ?? []) setField(record, name, field);
      if (!key) record.taints = taintsOf([record, value]);
    }
    return record;
  }

  function follow(
    callee: Value,
    { code, scope: outer, unit }: Closure,
    args: Value[],
    named: Value,
    self?: Value,
  ): Value {
    const history = calls.get(code) ?? { count: 0, hasEffect: false, isRunning: false };
    calls.set(code, history);
    uncalled.delete(code);
    const isSpent = stepsLeft < 0 && history.count > 0;
    if (isSpent && history.hasEffect) host.gaveUp(frame.place);
    if (
      history.isRunning ||
      isSpent ||
      (history.count >= TRIAL_CALLS && !history.hasEffect && !args.some(({ closure, symbol }) => closure ?? symbol))
    )
      return {
        texts: joined(args.filter(({ items, fields }) => !items && !fields)).texts.map((text) => text || HOLE),
        taints: taintsOf([callee, named, ...args].map(flat)),
      };
    const [scope, returned, before, caller] = [scopeIn(outer), [] as Value[], effectCount, frame.place];
    if (self) scope.names.set("this", self);
    history.isRunning = true;
    history.count++;
    const output = inFrame({ unit, scope, returned, isCertain: true }, () => {
      for (const [at, { target, fallback, isRest }] of code.parameters.entries()) {
        const name = target.is === "name" ? target.name : "";
        const rest = isRest ? { ...listOf(args.slice(at)), fields: named.fields } : undefined;
        const given = rest ?? named.fields?.get(name) ?? args[at] ?? (fallback ? evaluate(fallback) : unknown());
        assign(target, passedAt(given, caller), "declare");
      }
      return evaluate(code.body);
    });
    history.isRunning = false;
    history.hasEffect ||= effectCount > before;
    return either(isShell(unit) && returned.length === 0 ? [output] : returned);
  }

  function invoke(callee: Value, args: Value[], named = unknown(), self?: Value): Value {
    const { closure } = callee;
    if (closure?.isClass) {
      const instance: Value = { ...unknown(), symbol: callee.symbol, fields: new Map(callee.fields) };
      follow(callee, closure, args, named, instance);
      if (!callee.fields?.has("constructor"))
        for (const [key, value] of [...(named.fields ?? []), ...args.map((arg) => [HOLE, arg] as const)])
          setField(instance, key, value);
      // Its methods are best tried on an object that has been set up.
      for (const { closure: method } of instance.fields?.values() ?? []) {
        const waiting = method && uncalled.get(method.code);
        if (waiting) waiting.self = instance;
      }
      return instance;
    }
    if (closure) return follow(callee, closure, args, named, self);
    const options = new Map([
      ...args.flatMap(({ fields, symbol }) => (symbol ? [] : [...(fields ?? [])])),
      ...(named.fields ?? []),
    ]);
    const all = [...args, ...(named.fields?.values() ?? [])];
    const path = callee.symbol ?? "";
    if (path === "global") declareGlobal(args.map(textOf), frame.scope);
    const { result, isKnown } = callLibrary({
      path,
      self: self ?? unknown(),
      args,
      options,
      all,
      language: frame.unit.language,
      machine,
    });
    if (isKnown && result.taints.length === 0) return result;
    // A callback is given the result, as by `then` and `on`, or the arguments beside it, as by a thread or a timer.
    const given = options.get("args")?.items ?? [result, result];
    const outputs = all
      .filter((value) => value.closure && !value.closure.isClass && !result.items)
      .map((callback) => invoke(callback, given));
    return path.endsWith(".then") ? either(outputs) : result;
  }

  function call({ callee, args, named }: Extract<Expression, { is: "call" }>): Value {
    if (callee.is !== "member") return invoke(evaluate(callee), args.map(evaluate), recordOf(named));
    const [self, key] = [evaluate(callee.of), textOf(evaluate(callee.key))];
    const own = self.fields?.get(key);
    if (
      /^(?:call|apply|bind)$/.test(key) &&
      (self.closure || /^(?:eval|fetch|child_process\.\w+)$/.test(self.symbol ?? ""))
    )
      return key === "bind" ? self : invoke(self, args.slice(1).map(evaluate).flatMap(itemsOf));
    const method = own?.closure || own?.symbol ? own : library(`${self.symbol ?? ""}.${key}`);
    return invoke(method, args.map(evaluate), recordOf(named), method === own && !own.closure ? undefined : self);
  }

  /** A list gives its items, and so does a table that PowerShell splats. */
  function spread(word: Value, at: number, words: Value[]): Value[] {
    const isSplatted = frame.unit.language === "powershell" && at > 0 && !/^-\w/.test(textOf(words[at - 1]));
    if (isSplatted && word.fields) return [...word.fields].flatMap(([key, value]) => [known(`-${key}`), value]);
    return itemsOf(word);
  }

  function command(words: Value[], input?: Value): Value {
    const all = words.flatMap(spread);
    if (all.length > MAX_WORDS) giveUp();
    const [first, ...args] = all.slice(0, MAX_WORDS);
    if (!first) return unknown();
    const name = `${textOf(first)}()`;
    const own = first.closure ? first : (lookUp(name, frame.scope) ?? lookUp(name.toLowerCase(), frame.scope));
    if (!own || calls.get(own.closure?.code as Expression)?.isRunning)
      return runCommand([first, ...args], input, machine);
    const real = GUARDED_PROGRAM.test(textOf(first)) ? [runCommand([first, ...args], input, machine)] : [];
    const named = unknown();
    const isKey = (word: Value | undefined): boolean =>
      frame.unit.language === "powershell" && /^-\w+$/.test(textOf(word));
    for (const [at, word] of args.entries()) {
      const key = args[at - 1];
      if (isKey(key)) setField(named, `$${textOf(key).slice(1).toLowerCase()}`, word);
    }
    const given = args.filter((word, at) => !isKey(word) && !isKey(args[at - 1]));
    return either([inFrame({ input }, () => invoke(own, given, named)), ...real]);
  }

  function sequence(parts: Expression[]): Value {
    const values = parts.map(evaluate);
    if (!isShell(frame.unit)) return values.at(-1) ?? unknown();
    const outputs = values.filter((value) => textOf(value) !== "" || value.taints.length > 0);
    return outputs.length === 1 ? (outputs[0] as Value) : joined(bounded(outputs, MAX_WORDS), "\n");
  }

  function each({ target, over, body }: Extract<Expression, { is: "each" }>): Value {
    const list = evaluate(over);
    const items = elementsOf(list).flatMap((item) => (isShell(frame.unit) ? itemsOf(item) : [item]));
    const isApart = ({ texts }: Value): boolean =>
      stepsLeft >= 0 && (items.length <= MAX_UNROLLED || texts.some(namesPlace));
    const rest = items.filter((item) => !isApart(item));
    const rounds = [...items.filter(isApart), ...(rest.length > 0 ? [either(rest)] : [])];
    const results = rounds.map((item) => {
      assign(target, item, frame.unit.language === "shell" ? "local" : "declare");
      return inFrame({ isCertain: false }, () => evaluate(body));
    });
    return isShell(frame.unit) ? joined(results, "\n") : listOf(results);
  }

  function redirect({ body, direction, target }: Extract<Expression, { is: "redirect" }>): Value {
    const path = evaluate(target);
    if (direction !== "to") {
      const isContent = direction === "input" || isForeignCode(path) || has(path, "file", "environment");
      return inFrame({ input: isContent ? path : effects.read(path) }, () => evaluate(body));
    }
    effects.write(path, evaluate(body));
    return known("");
  }

  function functionOf(code: Closure["code"], fields?: Value["fields"]): Value {
    const callee: Value = {
      ...unknown(),
      fields,
      closure: { code, scope: frame.scope, unit: frame.unit, isClass: fields !== undefined },
    };
    if (!calls.has(code)) uncalled.set(code, { callee });
    return callee;
  }

  function classOf({ bases, members }: Extract<Expression, { is: "class" }>): Value {
    const parents = bases.map(evaluate);
    const fields = new Map([
      ...parents.flatMap((base) => [...(base.fields ?? [])]),
      ...(recordOf(members).fields ?? []),
    ]);
    const made = functionOf(
      fields.get("constructor")?.closure?.code ?? { is: "function", parameters: [], body: { is: "test", parts: [] } },
      fields,
    );
    return { ...made, symbol: parents[0]?.symbol };
  }

  function step(expression: Expression): Value {
    switch (expression.is) {
      case "text": {
        const { hole } = frame.unit;
        return hole && expression.text.includes(PLACEHOLDER)
          ? known(expression.text.replaceAll(PLACEHOLDER, HOLE), hole.taints)
          : known(expression.text);
      }
      case "name": {
        const { name } = expression;
        if (name === PLACEHOLDER) return unknown(frame.unit.hole?.taints);
        const from =
          /^(?:system|popen|environ|getenv|urlopen|Popen|run|post|b64decode)$/.test(name) && lookUp("*", frame.scope);
        return lookUp(name, frame.scope) ?? library(from ? `${from.symbol}.${name}` : name);
      }
      case "variable": {
        const { name } = expression;
        if (/^[1-9*]$/.test(name))
          return (
            (name === "*" ? lookUp("@", frame.scope) : lookUp("@", frame.scope)?.items?.[Number(name) - 1]) ?? unknown()
          );
        return lookUp(name, frame.scope) ?? effects.variable(name);
      }
      case "member":
        return memberOf(evaluate(expression.of), evaluate(expression.key));
      case "call":
        return call(expression);
      case "command":
        return command(expression.parts.map(evaluate), frame.input);
      case "pipe":
        return (
          expression.parts.reduce<Value | undefined>(
            (input, stage) => inFrame({ input }, () => evaluate(stage)),
            frame.input,
          ) ?? unknown()
        );
      case "redirect":
        return redirect(expression);
      case "join": {
        const parts = expression.parts.map(evaluate);
        return parts.some(({ items }) => items) && !isShell(frame.unit)
          ? listOf(parts.flatMap(elementsOf))
          : joined(parts);
      }
      case "either":
        return either(expression.parts.map(evaluate));
      case "list":
        return listOf(expression.parts.map(evaluate));
      case "record":
        return recordOf(expression.entries);
      case "block":
        return sequence(expression.parts);
      case "branch":
        return inFrame({ isCertain: false }, () => sequence(expression.parts));
      case "scope":
        return inFrame({ scope: scopeIn(frame.scope, true) }, () => sequence(expression.parts));
      case "test":
        expression.parts.forEach(evaluate);
        return isShell(frame.unit) ? known("") : unknown();
      case "assign": {
        const value = evaluate(expression.value);
        assign(expression.target, value, expression.reach);
        return isShell(frame.unit) ? known("") : value;
      }
      case "each":
        return each(expression);
      case "function":
        return functionOf(expression);
      case "class":
        return classOf(expression);
      case "return":
        frame.returned.push(passedAt(evaluate(expression.value), frame.place));
        return known("");
      case "import": {
        const [module = "", key] = expression.module.split(/(?<!^node):(?=[\w$]+$)/);
        const inner =
          key !== undefined && host.moduleOf(`${module}.${key}`, frame.unit) ? `${module}.${key}` : undefined;
        const loaded = machine.load(inner ?? module);
        return inner || key === undefined
          ? loaded
          : key === "default"
            ? (loaded.fields?.get(key) ?? loaded)
            : memberOf(loaded, known(key));
      }
      case "statement": {
        const { unit } = frame;
        const place = unit.place ?? {
          file: unit.code.file,
          line: unit.line + expression.line - 1,
          text: expression.text,
        };
        return inFrame({ place }, () => evaluate(expression.body));
      }
    }
  }

  function evaluate(expression: Expression): Value {
    stepsLeft--;
    if (depth > MAX_DEPTH) return giveUp();
    depth++;
    const value = step(expression);
    depth--;
    return value;
  }

  const machine: Machine = {
    ...effects,
    run: command,
    invoke,
    memberOf,
    setVariable: (name, value) => assign({ is: "variable", name }, value, "outer"),
    print(value) {
      const { printed } = frame;
      if (value.taints.length > 0)
        printed.push(printed.length < 100 ? value : unknown(taintsOf([...printed.splice(-1), value])));
      const text = textOf(value)
        .slice(0, 2000)
        .replace(/[\s\uFFFC]+/g, " ");
      if (frame.unit.code.isScript && text.split(" ", 9).length > 8)
        host.said(frame.unit, { line: frame.place.line, text });
      return value;
    },
    ...createLoader(host, effects, {
      frame: () => frame,
      evaluateIn: (change, expression) => inFrame(change, () => evaluate(expression)),
      library,
      giveUp,
      isSpent: () => stepsLeft < 0,
      spend(steps) {
        stepsLeft -= steps;
      },
    }),
  };

  return {
    run({ body }, length, unit, scope) {
      stepsLeft = Math.max(stepsLeft, 0) + STEPS_PER_CHARACTER * length;
      const [place, printed] = [unit.place ?? { file: unit.code.file, line: unit.line, text: "" }, [] as Value[]];
      if (unit.language === "javascript" && !scope.names.has("module"))
        scope.names
          .set("module", { ...unknown(), fields: new Map([["exports", unknown()]]) })
          .set("exports", unknown());
      const output = inFrame({ unit, place, scope, input: undefined, isCertain: true, returned: [], printed }, () =>
        evaluate(body),
      );
      return unknown(taintsOf(isShell(unit) ? [output] : printed));
    },
    finish() {
      // The last to be defined tends to call the others, and so gives them their arguments.
      for (let waiting = [...uncalled.keys()]; waiting.length > 0; waiting = [...uncalled.keys()])
        for (const code of waiting
          .sort(
            (a, b) =>
              Number(uncalled.get(a)?.callee.closure?.isClass) - Number(uncalled.get(b)?.callee.closure?.isClass),
          )
          .reverse()) {
          const { callee, self } = uncalled.get(code) ?? {};
          const { unit, scope } = callee?.closure ?? {};
          if (!callee || !unit || !scope) continue;
          const place = unit.place ?? { file: unit.code.file, line: unit.line, text: "" };
          inFrame({ unit, place, scope, input: undefined, returned: [], printed: [] }, () =>
            invoke(callee, [], undefined, self),
          );
        }
    },
  };
}
