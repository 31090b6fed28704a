import { posix } from "node:path";
import { partyOf } from "../../core/sandbox/site.ts";
import { isHostName, isPath } from "./allowlist/values.ts";
import { isPrivate } from "./private.ts";
import { tally } from "./words.ts";

/** The forms that a value can have, the narrowest first. */
export const FORMS = {
  url: /^https?:\/\/[^\s"'`;|$<>]+$/,
  address: /^[\w.+-]+@(?![\d.]+$)[\w.-]+$/,
  number: /^\d[\d.]*$/,
  word: /^[\p{L}\p{N}_][\p{L}\p{N}_:-]*$/u,
  path: /^[\p{L}\p{N}_~./\\:@-]+$/u,
  host: /^[a-z\d-]+\.[a-z\d.:-]+$/i,
  text: /\S/,
};

export interface Input {
  name: string;
  kind: keyof typeof FORMS | "secret";
  /** Whether the requests stated its value. If not, the agent has to find or write it. */
  stated: boolean;
  /** A made-up value, for the tests. */
  example: string;
  /** The hosts that it named in several tasks. */
  hosts: string[];
}

/** Stands for hosts that no two tasks shared. It is a reserved name, so asking for it grants nothing real. */
export const SAMPLE_HOST = "service.example.com";

function kindOf(values: string[], parties: ReadonlySet<string>): Input["kind"] {
  if (values.every((value) => parties.has(value.replace(/:\d+$/, "").toLowerCase()))) return "host";
  const fits = ([, form]: [string, RegExp]): boolean => values.every((value) => form.test(value));
  return (Object.entries(FORMS).find(fits)?.[0] as Input["kind"] | undefined) ?? "text";
}

function samplePath(values: string[], name: string, isWholePath: boolean): string {
  const shared = (part: (value: string) => string): string => {
    const [first = "", ...others] = new Set(values.map(part));
    return others.length === 0 ? first : "";
  };
  const folder = values.some(isPrivate)
    ? "workspace/"
    : shared((value) => value.slice(0, value.lastIndexOf("/") + 1)) || (isWholePath ? "workspace/" : "");
  const label = `sample-${name.replaceAll("_", "-")}`;
  const extension = shared((value) => posix.extname(value));
  // Passwords that differ may share a start or an end too.
  const isInFolder = isWholePath || values.every(isPath) || folder === "workspace/";
  return `${isInFolder ? folder : ""}${label}${isPath(label + extension) ? extension : ""}`;
}

/** From the values that a parameter had, one for each task. None of them is kept, unless it is a host that recurs. */
export function describeInput(
  name: string,
  values: string[],
  { parties, minSupport, isWholePath }: { parties: ReadonlySet<string>; minSupport: number; isWholePath: boolean },
): Omit<Input, "name" | "stated"> {
  const kind = kindOf(values, parties);
  const hosts = tally(
    values.flatMap((value) => (kind === "host" ? value.replace(/:\d+$/, "") : (partyOf(value) ?? []))),
  )
    .filter(([host, count]) => count >= minSupport && isHostName(host))
    .map(([host]) => host);
  const [host = SAMPLE_HOST] = hosts;
  const label = `sample-${name.replaceAll("_", "-")}`;
  const examples: Partial<Record<Input["kind"], string>> = {
    url: `https://${host}/${label}`,
    address: `${label}@${host}`,
    host,
    number: "7",
    path: samplePath(values, name, isWholePath),
  };
  return { kind, hosts, example: examples[kind] ?? (isWholePath ? `workspace/${label}` : label) };
}
