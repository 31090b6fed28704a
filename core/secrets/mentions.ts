import { pattern } from "../util/patterns.ts";

// These find secret files in prose and code. They are narrower than `isSecretFile`, which is given a path: in free
// text `process.env` and `item.key` are no files, and a false positive can block a skill.

export const HOME = String.raw`(?:~|\$\{?HOME\}?"?|\$env:(?:USERPROFILE|HOME)|%USERPROFILE%|/home/[\w$.-]{1,30}|/Users/[\w$.-]{1,30}|/root|C:\\+Users\\+[\w$%.-]{1,30})`;
export const PATH = String.raw`[\w./\\-]{0,80}`;

/** Stores that a skill has next to no reason to read. */
export const KEY_STORE = pattern`
  \.ssh\b(?![/\\]+(?:config|known_hosts|authorized_keys|[\w.-]{1,40}\.pub))(?<!\w\.ssh)|\bid_(?:rsa|ed25519|ecdsa|dsa)\b(?!\.pub)
  |\.aws[/\\]+(?:credentials|config)|[/"']\.(?:aws|gnupg|azure|kube|password-store|electrum|bitcoin|ethereum|exodus)\b|\.docker/config\.json
  |\.config/(?:gcloud|gh|solana)\b|[/"'][._](?:netrc|npmrc|pypirc|pgpass|git-credentials|vault-token)\b|(?<!\.\.)/etc/(?:shadow|passwd)\b
  |\.(?:bash|zsh|python|psql|mysql)_history|\bwallet\.dat|\.kdbx\b|Library/Keychains|login\.keychain|\bdump-keychain
  |[/\\"']Login\\? Data\b|\blogins\.json|\bkey[34]\.db|\bcookies\.(?:sqlite|binarycookies)|Default[/\\]+(?:Network[/\\]+)?Cookies|Local\\? Extension\\? Settings
  |(?:Chrome|Edge|Brave-Browser)[/\\]+User Data|\.mozilla/firefox|[/\\](?:MetaMask|Exodus|Electrum)[/\\]`;

/** Files that hold secrets, which a skill may also read for its own use. */
export const SECRET_FILE = pattern`
  (?<![\w)\]}]|["']/)\.env(?:\.(?:local|prod\w{0,8}))?(?![\w.-]{0,2}\w)
  |(?:${HOME}|\.config)[/\\]${PATH}(?:credentials?|secrets?|tokens?|passwords?|auth|api[_-]?keys?|keystore|wallets?|session|cookies)\b(?:\.\w{1,5})?
  |(?:${HOME}${PATH}|\w)\.(?:pem|p12|pfx|ppk|jks)\b|[/\\]${PATH}\.key\b
  |\b(?:credentials|secrets|service[_-]account|auth-profiles|keypair)\.(?:json|ya?ml|toml|txt)\b|\bterraform\.tfstate\b`;
