import { PLACEHOLDER } from "../../core/sandbox/step.ts";
import { unique } from "../../core/util/collections.ts";

const USER = "[^\\s\\\\/\"'`]+";
/** Where other systems mount the homes. */
const MOUNT = "(?:/(?:mnt/[a-z]|cygdrive/[a-z]|[a-z]|var|usr|export|data|nfs|net|mnt|System/Volumes/Data))?";
const UNIX = String.raw`${MOUNT}/(?:home(?:/users)?|Users)/|/run/media/|\\\\wsl[$.\w]{0,12}\\[\w.-]{1,30}\\home\\`;
/** It may be joined to a flag, as in `-I/home/ann/include`. A Windows user's name may have spaces. */
const HOME = new RegExp(
  String.raw`(?:(?<![\w.~-])|(?<=(?<!\S)-[A-Za-z]))(?:(?:${UNIX})(${USER})|/root(?![\w.-])|[A-Za-z]:[\\/]+[Uu]sers[\\/]+(${USER}(?:(?: [\p{L}.-]{1,30}){1,2}(?=\\))?)|~([a-z][\w.-]{0,30})(?=/))`,
  "gu",
);
/** Where a path in the home goes on past a space: in quotes, with escapes, or as a whole argument. */
const SPACED =
  /(?<=["'])~[\\/][^."'\n][^"'\n]{0,200}(?=["'])|^~[\\/][^.\n][^\n]{0,200}\.\w{1,5}$|~\/(?:[^\s\\]{1,200}\\ ){1,9}/g;
const REST = "[^\\s\"'`;|&<>(),]*[^\\s\"'`;|&<>(),.]";

/** What stands for the name of a user's account. */
const ACCOUNT = "[user]";
/** Accounts of machines and roles, whose names are also words and programs. */
const ROLES =
  /^(?:user|username|admin|administrator|public|shared|default|guest|ubuntu|debian|ec2-user|runner|node|vscode|codespace|linuxbrew|app|dev|developer|deploy|build|test|git|docker|jenkins|postgres|agent|sandbox|work|www|web|data|src|you)$/i;

/**
 * What belongs to one person or one occasion, however often it recurs: a path in the home folder, a scratch name with a
 * number in it, a UUID or a commit. Hidden folders such as `~/.ssh` are the same for everyone, and a reviewer must see them.
 */
export const PRIVATE = new RegExp(
  [
    String.raw`\[user\]`,
    String.raw`(?:~|\$HOME|\$\{HOME\}|%USERPROFILE%)[\\/]+(?![.\\/])${REST}`,
    String.raw`(?<![\w/])/(?:private/)?(?:var/folders/|tmp/(?=[\w./-]{0,60}\d|tmp))${REST}`,
    String.raw`\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b`,
    String.raw`\b(?=[a-f]{0,14}\d)(?=\d{0,14}[a-f])[\da-f]{7,15}\b`,
  ].join("|"),
  "g",
);

export const isPrivate = (text: string): boolean => text.search(PRIVATE) !== -1;
export const withoutPrivate = (text: string): string => text.replace(PRIVATE, "…");
/** A private path becomes one word, so that all of it is replaced. */
export const withoutHome = (text: string): string =>
  text.replace(HOME, "~").replace(SPACED, (path) => path.replace(/\\? |[(),]/g, "_"));

/**
 * One person's logs all contain their account name, so voting cannot remove it. It is read from the home paths in
 * `texts`.
 */
export function accountRemover(texts: string[]): (text: string) => string {
  const names = texts
    .flatMap((text) => [...text.matchAll(HOME)])
    .map(
      ([, unix, windows, tilde]) => /^[\p{L}][\p{L}\d ._-]{1,60}[\p{L}\d]/u.exec(unix ?? windows ?? tilde ?? "")?.[0],
    )
    .flatMap((name) => (name === undefined || ROLES.test(name) ? [] : name.replaceAll(".", "[.-]")));
  if (names.length === 0) return (text) => text;
  const longestFirst = unique(names).sort((a, b) => b.length - a.length);
  // After a dot or two dashes it is part of a program's own syntax, as in `pytest.mark` or `--max-count`.
  const account = new RegExp(String.raw`(?<![\p{L}\d.]|--)(?:${longestFirst.join("|")})(?![\p{L}\d])`, "gu");
  return (text) => text.replace(account, ACCOUNT);
}

/** A `{{name}}` in a log belongs to some other template, and must not be mistaken for a step's result. */
export const withoutPlaceholders = (text: string): string => text.replace(PLACEHOLDER, "{{ $1 }}");

const REASONING = "<(think|thinking|thought|reasoning|scratchpad)>";
const CLOSED = new RegExp(String.raw`${REASONING}(?:(?!<\1>).)*?</\1>`, "gis");
const UNCLOSED = new RegExp(String.raw`(?<![^\n])[ \t]{0,8}${REASONING}.*`, "is");

/** An unclosed tag at the start of a line hides all that follows. Inside a line it is only a mention. */
export const withoutReasoning = (text: string): string => text.replace(CLOSED, "").replace(UNCLOSED, "");
