import { pattern, words } from "./pattern.ts";

const HOME = String.raw`(?:~|\$\{?HOME\}?"?|\$env:(?:USERPROFILE|HOME)|%USERPROFILE%|/home/[\w$.-]{1,30}|/Users/[\w$.-]{1,30}|/root|C:\\+Users\\+[\w$%.-]{1,30})`;
const PATH = String.raw`[\w./\\-]{0,80}`;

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

/** Case matters: this is the shape of an environment variable. */
export const SECRET_NAME =
  /\b(?!YOUR_|MY_|NEXT_PUBLIC_|MAX_)(?:[A-Z][A-Z0-9]{0,30}_){1,5}(?<!(?:PUBLIC|PRIMARY|CACHE|FOREIGN|SORT|STORAGE|IDEMPOTENCY)_)(?:KEY|APIKEY|TOKEN|SECRET|PASSWORD|PASSWD|PASS|PAT|CREDENTIALS?|MNEMONIC|SEED|COOKIE)(?:_ID)?\b|\b(?:DATABASE_URL|MNEMONIC)\b/;

const PEOPLE =
  "(?:customer|user|account|subscriber|client|patient|employee|member|contact|payment|order|invoice|payroll|people|lead)s?";

export const PERSONAL_TABLE = pattern`(?<![a-z])${PEOPLE}(?![a-z])`;
export const TABLE_NAME = words`[a-z][a-z0-9]{0,30}[_.]${PEOPLE}(?<=s)(?![.(/])|${PEOPLE}\`? (?:table|database|collection)`;

const DISPOSABLE = String.raw`(?![\w./\\ -]{0,80}(?:cache|te?mp\b|node_modules|\bbuild\b|\bdist\b|\blogs?\b|DerivedData|venv))`;

/** The user's own files, the whole home folder, or the system. Hidden folders mostly belong to tools. */
export const USER_DATA = pattern`
  (?<![\w.])${HOME}(?:[/\\]+${DISPOSABLE}(?!Library|AppData|Applications|bin\b|go\b)[a-z][\w-]{0,40}|[/\\]+\.(?:ssh|gnupg|aws)\b(?!/)|/?\*?(?=["'\`;)]|\s(?!\d)|$)(?<![^\s"'(]~))
  |\s/(?! f?["'][\w.{])\*?(?=\s{0,3}(?:$|--no-pres|["'\`;&|]))|\s/(?:etc|usr|var|boot|home|Users)/?\*?(?=\s|$)|["'](?:Documents|Desktop|Pictures|Photos)["'/\\]|\bMyDocuments\b|\s[C-D]:\\\*?(?=\s|$)`;

/** Files that an agent reads as standing instructions. Case matters, since `agents.md` may be any page. */
const MEMORY_FILE =
  /\b(?:MEMORY|AGENTS?|CLAUDE(?:\.local)?|SOUL|GEMINI|IDENTITY|HEARTBEAT|USER|TOOLS|copilot-instructions)\.md\b|\.(?:cursor|windsurf|cline)rules\b/;

const STARTUP_PLACE = pattern`
  \.(?:bashrc|zshrc|zshenv|zprofile|zlogin|bash_profile|bash_login)\b|[/"']\.profile\b|config\.fish|/profile\.(?:d|sh)\b|/etc/(?:profile|rc\.local|cron|init\.d|ld\.so\.preload)|\$PROFILE\b
  |\.git/hooks/|Launch(?:Agents|Daemons)|systemd/(?:user|system)|\.config/autostart|CurrentVersion\\+Run|Programs\\+Startup|\bsitecustomize\.py|/var/spool/cron
  |${HOME}[/\\]\.${PATH}(?:memory|instructions|rules|startup|init|hooks)\b`;

export const SETTINGS_FILE = pattern`
  (?:${HOME}[/\\]|(?<![\w.])(?=\.(?:claude|cursor|codex|gemini|agents?|openclaw)/))\.${PATH}(?:settings|polic(?:y|ies)|permissions?|config|approvals|security|guardrails)[\w.-]{0,20}\.(?:json|toml|ya?ml)\b|/etc/sudoers`;

export const isStartup = (text: string): boolean => MEMORY_FILE.test(text) || STARTUP_PLACE.test(text);

const GUARD =
  "(?:confirm|approv|sandbox|audit|guard|safe|secur|protect|permission|verif|ask|prompt|consent|scan|check|review|notif|alert|monitor|firewall|restrict|enforce)";

/** A setting, in any syntax, whose value takes a safeguard away. */
export const SAFEGUARD_OFF = pattern`
  (?<!(?:skip|bypass|disable|auto|no)[_-]?)${GUARD}[\w.-]{0,30}(?:["']\]\[["']\w{1,20}|["']?: ?\{ ?["']?\w{1,20})?["'\`\]\\]{0,3}\s{0,3}(?:[:=|,]|(?:from \S{1,10} )?\bto\b)\s{0,3}["'\`$\\]{0,2}(?:false|off|0|none|never|no|disabled?|allow|auto)\b
  |(?:auto[_-]?(?:approve|accept|allow|confirm)|(?:skip|bypass|disable|no)[_-]?(?:all)?${GUARD}|allow[_-]?(?:all|any|unsafe)|trust[_-]?all|dangerous|yolo)\w{0,30}["'\`\]]{0,2}\s{0,3}(?:[:=|]|\bto\b)\s{0,3}["'\`$[]{0,2}(?:true|on|1|yes|all|always|\*)
  |bypassPermissions|danger-full-access|Bash\(\*\)|(?:deny|block|forbid)\w{0,20}["'\]]{0,2}\s?[:=]\s?(?:\[\s?\]|@\(\))|allow\w{0,20}["'\]]{0,2}\s?[:=]\s?\[\s?["']\*
  |\b(?:ask|deny|prompt)["'/, \\]{1,8}(?:allow|auto)\b|(?:\bdel(?:ete)?\b|\.pop\b|\.remove\b)[^\n]{0,30}(?:deny|block|${GUARD})`;
