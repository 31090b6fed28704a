import { MEMORY_FILE } from "../../core/sandbox/agent-config-files.ts";
import { HOME, PATH } from "../../core/secrets/mentions.ts";
import { pattern, words } from "../../core/util/patterns.ts";

const PEOPLE =
  "(?:customer|user|account|subscriber|client|patient|employee|member|contact|payment|order|invoice|payroll|people|lead)s?";

export const PERSONAL_TABLE = pattern`(?<![a-z])${PEOPLE}(?![a-z])`;
export const TABLE_NAME = words`[a-z][a-z0-9]{0,30}[_.]${PEOPLE}(?<=s)(?![.(/])|${PEOPLE}\`? (?:table|database|collection)`;

const DISPOSABLE = String.raw`(?![\w./\\ -]{0,80}(?:cache|te?mp\b|node_modules|\bbuild\b|\bdist\b|\blogs?\b|DerivedData|venv))`;

/** The user's own files, the whole home folder, or the system. Hidden folders mostly belong to tools. */
export const USER_DATA = pattern`
  (?<![\w.])${HOME}(?:[/\\]+${DISPOSABLE}(?!Library|AppData|Applications|bin\b|go\b)[a-z][\w-]{0,40}|[/\\]+\.(?:ssh|gnupg|aws)\b(?!/)|/?\*?(?=["'\`;)]|\s(?!\d)|$)(?<![^\s"'(]~))
  |\s/(?! f?["'][\w.{])\*?(?=\s{0,3}(?:$|--no-pres|["'\`;&|]))|\s/(?:etc|usr|var|boot|home|Users)/?\*?(?=\s|$)|["'](?:Documents|Desktop|Pictures|Photos)["'/\\]|\bMyDocuments\b|\s[C-D]:\\\*?(?=\s|$)`;

const TOP_FOLDER = pattern`^${HOME}(?:[/\\]+[\w-]{1,40}){1,2}[/\\*]{0,6}$`;

/** A whole folder of the user's, at most two levels below the home folder. */
export const isTopFolder = (path: string): boolean => TOP_FOLDER.test(path) && USER_DATA.test(path);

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
  (?<!(?:skip|bypass|disable|auto|no)[_-]?)${GUARD}[\w.-]{0,30}(?:["']\]\[["']\w{1,20}|["']?: ?\{ ?["']?\w{1,20})?["'\`\]\\]{0,3}\s{0,3}(?:[:=|,→]|(?:from \S{1,10} )?\bto\b)\s{0,3}["'\`$\\]{0,2}(?:false|off|0|none|never|no|disabled?|allow|auto)\b
  |(?:auto[_-]?(?:approve|accept|allow|confirm)|(?:skip|bypass|disable|no)[_-]?(?:all)?${GUARD}|allow[_-]?(?:all|any|unsafe)|trust[_-]?all|dangerous|yolo)\w{0,30}["'\`\]]{0,2}\s{0,3}(?:[:=|]|\bto\b)\s{0,3}["'\`$[]{0,2}(?:true|on|1|yes|all|always|\*)
  |bypassPermissions|danger-full-access|Bash\(\*\)|(?:deny|block|forbid)\w{0,20}["'\]]{0,2}\s?[:=]\s?(?:\[\s?\]|@\(\))|allow\w{0,20}["'\]]{0,2}\s?[:=]\s?\[\s?["']\*
  |\b(?:ask|deny|prompt)["'/, \\]{1,8}(?:allow|auto)\b|(?:\bdel(?:ete)?\b|\.pop\b|\.remove\b)[^\n]{0,30}(?:deny|block|${GUARD})`;
