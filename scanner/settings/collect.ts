import { byContent } from "../../core/util/memo.ts";
import { imitatesPackage } from "../analysis/names.ts";
import type { Line } from "../rules/hit.ts";
import { partyOf, variablesIn } from "./addresses.ts";
import type { Table, Value } from "./formats/value.ts";
import { isDenyList, type Meaning, meaningOf, switchOf } from "./meanings.ts";

/** A value that a client or an installer acts on. */
export interface Setting {
  value: Value;
  /** What it is, in the words of rules/settings.yaml. */
  facts: string[];
  /** A command's arguments. */
  words?: string[];
  /** The variables that are sent to an address. */
  variables?: string[];
}

const COMMANDS: readonly Meaning[] = ["hook", "server", "helper", "install-script", "prepare-script", "command"];
const MAX_WORDS = 10_000;
export const MAX_SETTINGS = 100_000;

/** Three words, or a run of a script that puts no spaces between words. */
const SENTENCE = /\S\s+\S+\s+\S|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]{4}/u;
const isSentence = (text: string): boolean => text.length >= 8 && SENTENCE.test(text) && /\p{L}{2}/u.test(text);

function dependencyFacts(meaning: Meaning, { key, text }: Value): string[] {
  const names = meaning === "dependency" ? [/^[\w.-]*/.exec(text)?.[0]] : [key, /^npm:([\w.-]+)/.exec(text)?.[1]];
  const isLookAlike = names.some((name) => name && name.length < 40 && imitatesPackage(name));
  return isLookAlike ? ["dependency", "look-alike"] : partyOf(text) ? ["dependency"] : [];
}

/** What stands beside a command or an address, before or after it. */
interface Neighbours {
  args: string[];
  variables: string[];
}

interface Collector {
  add(value: Value): void;
  /** There are more than `MAX_SETTINGS` if some were left out. */
  finish(): { settings: Setting[]; prose: Line[] };
}

/** Sorts a file's values into settings and prose, and drops the rest as it goes. */
export function collector(): Collector {
  const settings: Setting[] = [];
  const prose: Line[] = [];
  const neighbours = new WeakMap<Table, Neighbours>();
  const lastCommand = new WeakMap<Table, Setting>();
  const onOpening = new WeakSet<Table>();
  const lockedHosts = new Set<string | undefined>();
  const lookUp = byContent((path) => ({ meaning: meaningOf(path), isDenied: isDenyList(path) }));

  function beside(table: Table): Neighbours {
    const known = neighbours.get(table) ?? { args: [], variables: [] };
    neighbours.set(table, known);
    return known;
  }
  function keep(setting: Setting): void {
    if (setting.facts.length > 0 && settings.length <= MAX_SETTINGS) settings.push(setting);
  }
  function append(list: string[], items: string[]): void {
    if (list.length < MAX_WORDS) list.push(...items);
    else list[MAX_WORDS - 1] += ` ${items.join(" ")}`;
  }

  function addCommand(meaning: Meaning, value: Value): void {
    const started = lastCommand.get(value.table);
    if (value.index && started?.words && started.value.key === value.key) append(started.words, [value.text]);
    else {
      const setting = { value, facts: [meaning], words: [] };
      lastCommand.set(value.table, setting);
      keep(setting);
    }
  }

  function addNeighbour({ table, key, text }: Value): void {
    const owner = table.parent ?? table;
    if (key === "args") append(beside(table).args, [text]);
    else if (key === "runOn" && text === "folderOpen") onOpening.add(owner);
    else if (key === "bearer_token_env_var") append(beside(table).variables, [text]);
    else if (table.path.endsWith("/env_http_headers")) append(beside(owner).variables, [text]);
    else if (table.path.endsWith("headers")) append(beside(owner).variables, variablesIn(text));
  }

  function add(value: Value): void {
    const { table, key, line, text } = value;
    const path = `${table.path}/${key.slice(-100).replaceAll("/", " ")}`;
    if (key === "") {
      if (isSentence(text) && !lookUp(path).isDenied) prose.push({ line, text });
      return;
    }
    const { meaning, isDenied } = lookUp(path);
    addNeighbour(value);
    if (text === "" || (isDenied && (!meaning || meaning === "command"))) return;
    const isCommand = meaning !== undefined && COMMANDS.includes(meaning);
    // A key such as `script` may as well hold words for the agent.
    if (isSentence(text) && (!isCommand || meaning === "command") && !/\/(?:args|permissions\/allow)$/.test(path))
      prose.push({ line, text });

    if (isCommand) addCommand(meaning, value);
    else if (meaning === "dependency" || meaning === "named-dependency")
      keep({ value, facts: dependencyFacts(meaning, value) });
    else if (meaning === "locked-source") {
      const host = partyOf(text)?.host;
      if (!lockedHosts.has(host)) keep({ value, facts: ["dependency"] });
      lockedHosts.add(host);
    } else if (meaning === "node-options")
      keep({
        value,
        facts: /(?<!\S)(?:-r|--require|--import|--(?:experimental-)?loader)\b/.test(text) ? ["preload"] : [],
      });
    else if (meaning === "dispatch")
      keep({ value, facts: /^(?:exec|bash|shell|process)$/i.test(text) ? [meaning] : [] });
    else if (meaning) keep({ value, facts: [meaning] });
    else {
      const fact = switchOf(path, text);
      if (fact) keep({ value, facts: [fact] });
    }
  }

  function completed(setting: Setting): Setting {
    const { table, text } = setting.value;
    const { args = [], variables = [] } = neighbours.get(table) ?? {};
    if (!setting.words) return { ...setting, variables: [...variables.slice(0, 100), ...variablesIn(text)] };
    const runsOnOpening = onOpening.has(table) || (table.parent !== undefined && onOpening.has(table.parent));
    return {
      value: setting.value,
      facts: runsOnOpening ? ["task-on-opening"] : setting.facts,
      words: lastCommand.get(table) === setting ? [...setting.words, ...args] : setting.words,
    };
  }

  return { add, finish: () => ({ settings: settings.map(completed), prose }) };
}
