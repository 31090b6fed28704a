import { expect, test } from "vitest";
import { isSecretName, mayHoldSecret, SECRET_VARIABLE } from "./names.ts";

test.each([
  ["SERVICE_TOKEN", true, true, true],
  // Were it kept from a draft, every `--author` would become a parameter.
  ["GIT_AUTHOR_NAME", false, true, false],
  // A command must not inherit it, though its value is a path.
  ["SSH_AUTH_SOCK", false, true, false],
  // A skill that names this one has read no secret.
  ["YOUR_API_KEY", true, true, false],
  ["pin", true, false, false],
  ["DATABASE_URL", false, true, true],
  ["DB_PASS", true, true, true],
  ["GITHUB_PAT", true, true, true],
])("%s: a credential in a log %s, kept from a command %s, a secret in a skill's text %s", (name, ...expected) => {
  expect([isSecretName(name), mayHoldSecret(name), SECRET_VARIABLE.test(name)]).toEqual(expected);
});

test.each(["PASSPHRASE", "MNEMONIC", "COOKIE", "APIKEY", "CREDENTIALS"])("every caller knows a wallet's %s", (word) => {
  const name = `WALLET_${word}`;
  expect([isSecretName(name), mayHoldSecret(name), SECRET_VARIABLE.test(name)]).toEqual([true, true, true]);
});

test.each(["PATH", "PWD", "TOKENIZERS_PARALLELISM"])("a command inherits %s", (name) => {
  expect(mayHoldSecret(name)).toBe(false);
});
