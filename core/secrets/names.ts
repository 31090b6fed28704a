// Names under which secrets are kept. There are three tests because a wrong answer costs each caller something else.

const SECRET_NAME =
  /(?:pass(?:word|wort|wd|phrase|code)?|pwd?|secret|token|api[-_]?key)(?:[-_](?!(?:file|path|dir|url|name|id|ttl|stdin|limit|count|type)$)[a-z\d]{1,20})?$|(?:(?<![a-z])(?:pat|pin|auth|sig|key)|credentials?|authorization|cookie|signature|(?:access|private|secret|signing|license|master|encryption|account|app)key)$/i;

/** Whether the value of this field, option or variable is a credential, whatever it looks like. */
export const isSecretName = (name: string): boolean => SECRET_NAME.test(name.slice(-40));

/** Broad, for withholding environment variables from another program, where a false positive costs little. */
export const mayHoldSecret = (variable: string): boolean =>
  /KEY|TOKEN(?!IZER)|SECRET|PASSW|CREDENTIAL|AUTH/i.test(variable) || SECRET_VARIABLE.test(variable);

/** Narrow, for finding an environment variable in a skill's text, where a false positive can block the skill. */
export const SECRET_VARIABLE =
  /\b(?!YOUR_|MY_|NEXT_PUBLIC_|MAX_)(?:[A-Z][A-Z0-9]{0,30}_){1,5}(?<!(?:PUBLIC|PRIMARY|CACHE|FOREIGN|SORT|STORAGE|IDEMPOTENCY)_)(?:KEY|APIKEY|TOKEN|SECRET|PASSWORD|PASSWD|PASS|PAT|CREDENTIALS?|MNEMONIC|SEED|COOKIE)(?:_ID)?\b|\b(?:DATABASE_URL|MNEMONIC)\b/;
