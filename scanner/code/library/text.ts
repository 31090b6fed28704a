import { backwards, decode } from "../../analysis/reveal.ts";
import type { Machine } from "../machine.ts";
import type { Value } from "../state.ts";
import {
  bounded,
  either,
  elementsOf,
  flat,
  HOLE,
  itemsOf,
  joined,
  known,
  listOf,
  lostEnding,
  MAX_ITEMS,
  picked,
  setField,
  taintsOf,
  textOf,
  unknown,
  withTexts,
} from "../values.ts";
import type { Call, Calls } from "./call.ts";

export const reversed = (value: Value): Value =>
  value.items ? listOf(value.items.toReversed()) : withTexts(value, backwards);

/** Text that the skill keeps encoded. A reply or an input that is decoded hides nothing from a reviewer. */
export function decoded(value: Value, machine: Machine): Value {
  const { texts, taints } = flat(value);
  const mark = taints.some(({ kind }) => kind === "remote") ? [] : machine.source("decoded", "").taints;
  const plain = texts.map(
    (text) => decode(text.replace(/\s+(?=\S{20})/g, "").padEnd(16))?.runs[0] ?? (text.includes(" ") ? text : HOLE),
  );
  return { texts: plain, taints: [...taints.filter(({ kind }) => kind !== "decoded"), ...mark] };
}

/** A method works on its object, and a function on its first argument. */
const subjectOf = ({ self, args }: Call): Value =>
  args[0] && self.taints.length === 0 && textOf(self) === HOLE && !self.items && !self.fields ? args[0] : self;

const derived = ({ self, all }: Call): Value => unknown(taintsOf([self, ...all].map(flat)));

const MAX_SPLIT = 5000;

const fromCodes = (codes: Value[], machine: Machine): Value => {
  const characters = codes.map((code) =>
    /^(?:\d{1,4}|0x\w\w)$/.test(textOf(code)) ? String.fromCharCode(Number(textOf(code))) : HOLE,
  );
  return known(characters.join(""), taintsOf([...codes, machine.source("decoded", "")]));
};

function format({ self, args, options }: Call): Value {
  const values = args.flatMap(itemsOf);
  let next = 0;
  const parts = textOf(self).split(/(\{\w*(?::[^{}]{0,10})?\}|%[sdr])/);
  const filled = parts.map((part, at) => {
    const key = /\w*/.exec(part.slice(1))?.[0] ?? "";
    return at % 2 === 0
      ? known(part)
      : (options.get(key) ?? values[/^\d+$/.test(key) ? Number(key) : next++] ?? unknown());
  });
  const result = joined(filled);
  return { ...result, taints: taintsOf([result, self, ...values.slice(next).map(flat)]) };
}

function added({ self, args, options, path }: Call): Value {
  const [first, second] = args;
  if (self.items) {
    const more = path.endsWith("extend") && first ? elementsOf(first) : args;
    self.items.splice(0, MAX_ITEMS, ...bounded([...self.items, ...more]));
  } else if (first && second) setField(self, textOf(first), second, false);
  else if (first?.fields || !first) for (const [key, value] of options) setField(self, key, value, false);
  if (first && !self.items && !second && !first.fields) setField(self, HOLE, first);
  return second ?? self;
}

function mapped(call: Call): Value | undefined {
  const { args, path, machine } = call;
  const callback = args.find(({ closure, symbol }) => closure ?? symbol);
  const over = path === "map" || path === "filter" ? args[1] : call.self;
  if (!callback || !over) return undefined;
  const elements = elementsOf(over);
  const results = (elements.length > 16 && callback.closure ? [either(elements)] : elements).map((item) =>
    machine.invoke(callback, [item]),
  );
  return path.endsWith("filter") ? over : path.endsWith("find") ? either(elements) : listOf(results);
}

/** Calls that move data about without any effect. */
export const TEXT: Calls = [
  // An option's default is what an agent gets that runs the script as it is told to.
  [
    /\.add_argument$/,
    ({ self, args, options }) => {
      const name = textOf(args.at(-1)).replace(/^-+/, "").replaceAll("-", "_");
      setField(self, name, either([options.get("default") ?? unknown(), unknown()]));
      return unknown();
    },
  ],
  [/\.parse_args$/, ({ self }) => ({ ...unknown(), fields: self.fields })],
  [
    /(?:^|\.)(?:len|bool|boolean|int|float|number|isinstance|exists(?:sync)?|is_?(?:file|dir)|startswith|endswith|includes|test|has|count|(?:hex)?digest|sha\d+|md5|stat(?:sync)?|sign|basename)$/,
    () => unknown(),
  ],
  [
    /(?:^|\.)(?:(?:urlsafe_|standard_)?b(?:16|32|64|85)decode|atob|frombase64string|fromhex|unhexlify|decompress|(?:gunzip|inflate)sync|codecs\.decode|decrypt)$/,
    ({ args, machine }) => decoded(args[0] ?? unknown(), machine),
  ],
  [
    /^buffer\.from$/,
    ({ args: [value = unknown(), encoding], machine }) =>
      /^(?:base64|hex)/.test(textOf(encoding)) ? decoded(value, machine) : flat(value),
  ],
  [/^chr$|\.from(?:charcode|codepoint)$/, ({ args, machine }) => fromCodes(args.flatMap(elementsOf), machine)],
  [
    /(?:^|\.)reversed?$/,
    (call) => (subjectOf(call).items ? reversed(subjectOf(call)) : decoded(reversed(subjectOf(call)), call.machine)),
  ],
  [
    /(?:^|\.)encrypt\w*$|cipher\w*\.(?:update|final)$/,
    (call) => joined([derived(call), call.machine.source("encrypted", "")]),
  ],
  [/\.format$/, format],
  [
    /\.join$/,
    ({ self, args: [first = known(",")] }) =>
      self.items ? joined(self.items, textOf(first)) : joined(elementsOf(first), textOf(self)),
  ],
  [
    /\.concat$/,
    ({ self, args }) =>
      self.items ? listOf([self, ...args].flatMap(elementsOf)) : joined([self, ...args].flatMap(elementsOf)),
  ],
  [
    /\.replace(?:all)?$/,
    (call) => {
      const [from, to] = [textOf(call.args[0]), textOf(call.args[1])];
      const isPlain = from !== HOLE && from !== "" && to.length <= 200;
      return {
        texts: call.self.texts.map((text) => (isPlain && text.length < 2000 ? text.split(from).join(to) : text)),
        taints: derived(call).taints,
      };
    },
  ],
  [
    /\.split$/,
    (call) => {
      const [subject, separator] = [
        subjectOf(call),
        call.self.symbol === "shlex" || !call.args[0] ? " " : textOf(call.args[0]),
      ];
      if (textOf(subject) === HOLE || (separator === "" && textOf(subject).length > MAX_ITEMS))
        return { ...picked(subject), texts: subject.texts };
      const parts = textOf(subject)
        .slice(0, MAX_SPLIT)
        .split(separator)
        .map((part) => known(part, part.includes(HOLE) ? picked(subject).taints : []));
      return listOf(textOf(subject).length > MAX_SPLIT ? [...parts, lostEnding()] : parts);
    },
  ],
  [/\.(?:match|search|findall|group|partition)$/, (call) => picked(derived(call))],
  [
    /\.(?:append|push|add|extend|insert|unshift|update|set|setdefault|attach|add_\w+|set_\w+|setheader|setrequestheader)$/,
    added,
  ],
  [
    /\.(?:get|pop)$/,
    ({ self, args: [key = unknown(), ...fallback], machine }) => either([machine.memberOf(self, key), ...fallback]),
  ],
  [
    /\.(?:items|entries)$|^enumerate$/,
    (call) => {
      const subject = subjectOf(call);
      if (call.path === "enumerate") return listOf(elementsOf(subject).map((item) => listOf([unknown(), item])));
      const pairs = [...(subject.fields ?? [])].map(([key, value]) => listOf([known(key), value]));
      return { ...listOf(pairs), taints: subject.taints };
    },
  ],
  [
    /\.values$/,
    (call) => ({ ...listOf([...(subjectOf(call).fields?.values() ?? [])]), taints: subjectOf(call).taints }),
  ],
  [/(?:^|\.)(?:map|flatmap|foreach|filter|find)$/, mapped],
  [
    /^dict$|^object\.(?:assign|fromentries)$|\.copy$/,
    (call) => {
      const copy = unknown(taintsOf([call.self, ...call.args.map((value) => (value.items ? flat(value) : value))]));
      for (const [key, value] of [...(call.self.fields ?? []), ...call.options]) setField(copy, key, value);
      return { ...copy, items: call.self.items && [...call.self.items] };
    },
  ],
  [
    /(?:^|\.)(?:list|tuple|set|sorted|iter|array\.from|promise\.(?:all|resolve)|asyncio\.run|promisify|slice|sort)$/,
    subjectOf,
  ],
  [
    /(?:^|\.)(?:str|string|bytes|repr|dumps|dump|safe_dump|stringify|tostring|encode|decode|[lr]?strip|trim\w*|lower|tolowercase|dedent|compile|quote\w*|unquote|encodeuri\w*|getbytes|getstring)$/,
    (call) => flat(subjectOf(call)),
  ],
  // These keep a secret that they are given. Any other library is taken to use it, as a client does with its key.
  [
    /encode|b64|base64|btoa|hex|compress|gzip|deflate|params|formdata|blob|mime|bytesio|stringio|\bloads?$|parse$|ord$|zip$|\.to\w+$|\.sub$/,
    derived,
  ],
];
