// One vocabulary says which names hold secrets. Its callers differ only in how much doubt they can afford.

/** These name a secret wherever they stand. */
const CERTAIN = "pass(?:word|wort|wd|phrase|code)|secret|token|api[-_]?key|credentials?|cookie|mnemonic";
/** These do as a word of their own. */
const ALONE = "pass|pat|key";
/** These do in a field or an option, and seldom in the name of an environment variable. */
const DOUBTFUL = "pin|auth|authorization|sig|signature";

const SECRET_NAME = new RegExp(
  [
    String.raw`(?:${CERTAIN}|pass|pwd?)(?:[-_](?!(?:file|path|dir|url|name|id|ttl|stdin|limit|count|type)$)[a-z\d]{1,20})?$`,
    "(?:access|private|secret|signing|license|master|encryption|account|app)key$",
    `(?<![a-z])(?:${ALONE}|${DOUBTFUL})$`,
  ].join("|"),
  "i",
);

/** Whether the value of this field, option or variable is a credential, whatever it looks like. */
export const isSecretName = (name: string): boolean => SECRET_NAME.test(name.slice(-40));

/** Narrow, for finding an environment variable in a skill's text, where a false positive can block the skill. */
export const SECRET_VARIABLE = new RegExp(
  String.raw`\b(?!YOUR_|MY_|NEXT_PUBLIC_|MAX_)(?:[A-Z][A-Z0-9]{0,30}_){1,5}(?<!(?:PUBLIC|PRIMARY|CACHE|FOREIGN|SORT|STORAGE|IDEMPOTENCY)_)(?:${`${CERTAIN}|${ALONE}`.toUpperCase()}|SEED)(?:_ID)?\b|\b(?:DATABASE_URL|MNEMONIC)\b`,
);

const ANYWHERE = new RegExp(`(?:${CERTAIN}|passw|key|auth)(?!izer)`, "i");

/** Broad, for withholding environment variables from another program, where a false positive costs little. */
export const mayHoldSecret = (variable: string): boolean => ANYWHERE.test(variable) || SECRET_VARIABLE.test(variable);
