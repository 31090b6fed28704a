import { PLACEHOLDER } from "../sandbox/step.ts";

const USER = "[^\\s\\\\/\"'`]+";
/** Where other systems mount the homes. */
const MOUNT = "(?:/(?:mnt/[a-z]|cygdrive/[a-z]|[a-z]|var|usr|export|System/Volumes/Data))?";
/** It may be joined to a flag, as in `-I/home/ann/include`. A Windows user's name may have spaces. */
const HOME = new RegExp(
  String.raw`(?:(?<![\w.~-])|(?<=(?<!\S)-[A-Za-z]))(?:${MOUNT}/(?:home|Users)/${USER}|/root(?![\w.-])|[A-Za-z]:[\\/]+Users[\\/]+${USER}(?:(?: [\p{L}.-]{1,30}){1,2}(?=\\))?)`,
  "gu",
);
const REST = "[^\\s\"'`;|&<>(),]*[^\\s\"'`;|&<>(),.]";

/**
 * What belongs to one person or one occasion, however often it recurs: a path in the home folder, a scratch name with a
 * number in it, a UUID or a commit. Hidden folders such as `~/.ssh` are the same for everyone, and a reviewer must see them.
 */
export const PRIVATE = new RegExp(
  [
    String.raw`(?:~|\$HOME|\$\{HOME\}|%USERPROFILE%)[\\/]+(?![.\\/])${REST}`,
    String.raw`(?<![\w/])/(?:private/)?(?:var/folders/|tmp/(?=[\w./-]{0,60}\d|tmp))${REST}`,
    String.raw`\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b`,
    String.raw`\b(?=[a-f]{0,14}\d)(?=\d{0,14}[a-f])[\da-f]{7,15}\b`,
  ].join("|"),
  "g",
);

export const isPrivate = (text: string): boolean => text.search(PRIVATE) !== -1;
export const withoutPrivate = (text: string): string => text.replace(PRIVATE, "…");
export const withoutHome = (text: string): string => text.replace(HOME, "~");

/** A recorded `{{name}}` is some template's, and must not be taken for a step's result. */
export const withoutPlaceholders = (text: string): string => text.replace(PLACEHOLDER, "{{ $1 }}");

/** An unclosed tag hides all that follows it. */
export const withoutReasoning = (text: string): string =>
  text.replace(/<(think|thinking|thought|reasoning|scratchpad)>.*?(?:<\/\1>|$)/gis, "");
