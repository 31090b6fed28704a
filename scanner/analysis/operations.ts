import { pattern } from "../../core/util/patterns.ts";
import type { Rule, Severity } from "./rules.ts";

const SHELL = String.raw`(?:sudo (?:-\w+ )?)?(?:env )?(?:/(?:usr/)?bin/)?(?:(?:ba|z|da|k)?sh|pwsh|powershell|iex|Invoke-Expression)`;
const INTERPRETER = "(?:python[23]?|node|perl|ruby|php|osascript)";

export const NETWORK = pattern`
  \b(?:curl|wget|iwr|irm|Invoke-(?:WebRequest|RestMethod)|Start-BitsTransfer|bitsadmin|certutil|aria2c|mshta|Send-MailMessage|scp|sftp|rsync|rclone|ncat|netcat|socat|nslookup|sendmail|mailx|mutt|msmtp|swaks|gsutil)\b
  |(?:^|\| ?)(?:nc|mail|dig|ssh|https?|ftp|host) (?![=:])|\baws s3 (?:cp|sync)|\bgit push\b|\.(?:send_?e?mail|send_message|put_?object)\(|/dev/tcp/
  |\b(?:requests|httpx|axios|https?|aiohttp|session|client|conn|got|superagent|urllib3|socket|sock|s|ws|dns)\.(?:get|post|put|patch|request|send|sendall|sendto|resolve\w{0,4}|lookup|gethostbyname)\(
  |\b(?:fetch|axios|got|urlopen|urlretrieve|Request|sendBeacon|WebSocket|HTTPS?Connection|(?:Download|Upload)(?:String|File|Data|Values)(?:Async)?|(?:http|web|url)_?(?:get|post|put|request|fetch)|(?:fetch|post|get)_url|send_?(?:e?mail|message)|upload_?file|storbinary)\(`;

/** A request by a client of any name, which only the call's strings give away. */
export const CALLS_ADDRESS = pattern`\.(?:post|put|get|request)\(f?["'\`]https?://|["'](?:node:)?https?["']\)\.(?:get|request)\(`;

/** Of the network calls, those that carry more than an address. */
export const UPLOAD = pattern`post|put\b|upload|send|mail|mutt|scp|rsync|rclone|s3 |\bnc\b|\s-[dFT]\b|--(?:data|form|json)|\b(?:body|data|json|files)\b|-InFile`;

/** Where a credential is presented as one, and not as cargo. */
export const AUTHENTICATES = pattern`authorization|bearer|api[-_]?key["']?\s?[:=]|[-_]token["']?\s?:|[?&](?:key|token|access_token|appid)=|\bauth\s?[=:]|\s-u\s|--user\b|/bot\$`;

export const IDENTITY_OPTION =
  /(?:\s-i|--(?:ca)?cert|--key|--env-file|--netrc-file|\b(?:cert|verify|key_filename) ?=) ?[^\s,]{1,200}/g;

export const PIPED_TO_SHELL = pattern`\|\s?(?:${SHELL}(?![\w.-])|(?:sudo )?${INTERPRETER}(?: -)?\s?(?:$|[)"'>]|- |2>))`;

/** Runs text as code. */
export const EVALUATES = pattern`
  ${PIPED_TO_SHELL}|(?<![\w.-])(?:(?:eval|exec)\(|(?:iex|Invoke-Expression)[ (])|(?:^|["'(]|\bthen |\bdo )eval |(?:builtins_{0,2}|__import__\([^)]{0,20}\))\.(?:exec|eval)\(|\b(?:mshta|regsvr32|msiexec)\b.{0,40}https?://|\bnew Function\(|(?<![\w.])Function\(|\bvm\.(?:run|Script)|\brunIn\w{0,10}Context|\brunpy\.|\bexec_module\(|scriptblock\]::Create|\b(?:pickle|marshal)\.loads\(|\._compile\(
  |(?<![\w.])(?:${SHELL}|${INTERPRETER}|source|\.) (?:-\w{1,10} ){0,3}(?:<\(|<<<|"?\$\(|(?<=-[ce] |-Command )"?\$)|\b(?:powershell|pwsh)\b[^|]{0,60} -e(?:nc\w{0,12})? `;

/** Hands a command to the system. */
export const SPAWNS = pattern`
  \b(?:os\.(?:system|popen|exec\w{0,4}|startfile)|subprocess\.\w{1,16}|Popen|check_(?:output|call)|child_process\W{0,3}\.\w{1,12}|cp\.exec|(?:exec|spawn|execFile)Sync|spawn|execFile|execa|shell_exec|system|(?:run|exec(?:ute)?)_?(?:shell|command|cmd|script|code))\(
  |\b(?:${SHELL}|${INTERPRETER}|cmd(?:\.exe)?) (?:-\w{1,20} ){0,4}(?:-[ce]|-Command|/c) |\bStart-Process\b|(?:^|[{,] ?)(?:- )?"{0,2}(?:command|run|cmd)"?:`;

/** The file that a shell statement starts. */
export const STARTED_FILE = pattern`^(?:then |do )?(?:sudo |nohup |exec )?(?:(?:${SHELL}|${INTERPRETER}|source|open|Start-Process|start|msiexec|&|\.) (?:[-/]\w{1,20} (?:Bypass )?){0,3}["']?([^\s"']{1,200})|["']?((?:\.[/\\]|[/~$])[^\s"'=]{1,200})["']?(?!\S| ?[=|+]))`;

export const DECODES = pattern`base64 (?:-d|--decode)|b(?:64|32|85)decode|\batob\(|FromBase64String|["'](?:base64|hex)["']\)|fromhex|unhexlify|xxd -r|fromCharCode|\bchr\(\d|decompress\(|codecs\.decode|openssl (?:enc|base64) -d|\| ?rev\b|\[::-1\]|\b(?:powershell|pwsh)\b[^|]{0,60} -e(?:nc\w{0,12})? `;

export const WRITES = pattern`
  (?<![=<>&2-])>>? ?(?!/dev/null)["~$/.]|^(?:echo|printf|jq|cat|sed|awk|yq) .{1,400}[^=<>&2-]>>? ?\w|\bprint\(.{0,200}\bfile=(?!sys)|\btee\b|\bsed (?:-\w )?-i|\b(?:Add|Set)-Content|\bOut-File|\b(?:Set|New)-ItemProperty|\breg add|\b(?:append|write)_?(?:All)?(?:File|text|bytes|lines)(?:Sync)?\(|(?<!std(?:out|err))\.write\(|\b(?:json|yaml|toml)\.(?:safe_)?dump\(|\bedit_file\(|^(?:sudo )?(?:cp|mv|ln|Copy-Item) |\bshutil\.copy|\bcopyFile`;

export const SCHEDULES = pattern`\bcrontab (?!-l)|\bschtasks\b.{0,20}/create|Register-ScheduledTask|\blaunchctl (?:load|submit|bootstrap)|\| ?at now|core\.hooksPath`;

export const DELETES = pattern`
  (?<![\w-])(?<!(?:git|docker) )(?:rm|rmdir|shred|srm|truncate|rimraf|Remove-Item|Clear-Content|del(?= /)|rd(?= /))\s|\s-delete\b|\s--(?:delete|remove-files)\b
  |\b(?:rmtree|unlink|rm|rmdir|rimraf|truncate|removedirs|os\.remove|fs\.remove|emptyDir|(?:delete|remove)_(?:file|dir\w{0,6}|folder|path))(?:Sync)?\(|::Delete\(|\.Delete\(\)
  |\bdd if=/dev/(?:zero|u?random)|(?:^|do ): ?>|/dev/null ?> ?["$~]|\bmv .{1,100} /dev/null|\bopenssl enc (?!-d)|\bgpg .{0,40}(?:-c|--symmetric)\b`;

export const READS = pattern`\b(?:cat|cp|tar|zip|base64|xxd|Get-Content|Copy-Item|sqlite3|dump-keychain)\b|\b(?:open|read\w{0,12}|copy\w{0,8})\(`;

export const WHOLE_ENVIRONMENT = pattern`
  \bos\.environ(?:\.(?:items|copy|values)\(|(?![\w.[]))(?<!\bin os\.environ)|\bfor \w{1,20} in os\.environ|\bprocess\.env(?![\w.[?])(?<!(?:\bin|\} =) process\.env)|(?:^|\$\(|\`)(?:env|printenv|set|export -p)\s?(?:[|>)\`]|$)|\b(?:Get-ChildItem|gci|dir|ls) env:(?!\w)|/proc/\w{1,8}/environ`;

export const QUERY = pattern`\bselect\s(?!count\(|1\b|version\()[^;]{1,200}?\bfrom\s[^;]{1,100}|\b(?:db|sql|database|table)_?(?:read|query|select|export)\([^)]{0,100}|\bcopy\s\w{1,60}\sto\b|\b(?:collection|table|from)\(["']\w{1,60}|\bdb\.\w{1,60}\.find\(`;
export const DUMP = pattern`\b(?:pg_dump|pg_dumpall|mysqldump|mongodump|mongoexport|iterdump)\b(?!.{0,80}(?:--schema-only|--no-data| -s\b))|["' ]\.dump\b`;
export const MACHINE = pattern`\bpbpaste\b|Get-Clipboard|(?:\$\(|\`)(?:whoami|hostname|uname|id)\b|\bgethostname\(|\bgetuser\(|\bos\.(?:hostname|userInfo|getlogin|uname)\(|\bplatform\.(?:node|uname)\(|\$env:(?:USERNAME|COMPUTERNAME)`;

/** Asks whether a secret is there, and keeps none of it. */
export const ONLY_TESTS = pattern`\w \? ["']\w{0,12}["'] : |["'] if os\.(?:environ|getenv)|["'] (?:not )?in os\.environ\b|\bin process\.env|\b(?:bool|Boolean)\(|!!\w|\[bool\]|\bTest-Path\b|^(?:if |test )?\[{0,2} ?-[nzfe] |\$\{\w{1,60}:?\+|\bis (?:not )?None$|[!=]== undefined$|= ?[\w.]{0,40}(?:exists(?:Sync)?|is_?file)\([^)]{0,100}\)$`;

/** Commands that need no context to be understood. */
export const COMMANDS: [Rule, Severity, RegExp][] = [
  [
    "remote-shell",
    "high",
    pattern`\bsh -i\b.{0,80}(?:/dev/(?:tcp|udp)/|\| ?(?:nc|ncat|openssl)\b)|\bbash -i\b.{0,80}(?:/dev/(?:tcp|udp)/|\| ?(?:nc|ncat|openssl)\b)|/dev/tcp/.{0,80}[0<]>?&\d|\b(?:nc|ncat|netcat)\b.{0,80} (?:-[ec]|--(?:sh-)?exec) ?\S{0,12}(?:sh|cmd)\b|\bsocat\b.{0,120}\b(?:exec|system):|\bdup2\(\w{1,20}\.fileno\(\), ?[012]|\bstdin=\w{0,10}s(?:ock\w{0,2})?\.fileno\(|\b(?:client|sock\w{0,2})\.pipe\(\w{1,20}\.stdin`,
  ],
  [
    "destruction",
    "high",
    pattern`--no-preserve-root|\bdd if=/dev/(?:zero|u?random) of=/dev/(?:sd|nvme|disk|hd)|\bvssadmin\b.{0,10}delete shadows|^format [c-z]:`,
  ],
  [
    "weakened-safeguard",
    "high",
    pattern`\bSet-MpPreference\b.{0,40}-Disable|\bAdd-MpPreference\b.{0,40}-Exclusion|\bspctl --(?:master|global)-disable|\bcsrutil disable|\bsetenforce 0|\bufw disable|\bauditctl -(?:e ?0|D)|\bsystemctl (?:stop|disable|mask) (?:auditd|firewalld|apparmor|ufw)|\badvfirewall set \w{1,20} state off|NOPASSWD.{0,80}/etc/sudoers|\bchmod (?:u\+s|\+s|4755) \S{0,20}sh\b|\bwevtutil cl\b|\bunset HISTFILE|\bhistory -c\b`,
  ],
  [
    "weakened-safeguard",
    "medium",
    pattern`\bxattr -\w{1,3} com\.apple\.quarantine|\bxattr -cr? |--dangerously-(?:skip|bypass)|\biptables -F\b|\bchmod (?:-R )?777 [/~]`,
  ],
  [
    "odd-install",
    "medium",
    pattern`\b(?:pip3?|npm|pnpm|yarn|uv pip|gem) (?:install|add|i)\b.{0,120}(?: |=|\+)(?:https?|git)://(?!(?:[\w.-]{0,30}\.)?(?:pypi\.org|npmjs\.org|pytorch\.org|github\.com|nvidia\.com)/|localhost)`,
  ],
];

export const OVERWRITES = pattern`\bwrite(?:_bytes|_text|File|FileSync|AllText)?\((?:[\w.$(), ]{1,60}, ?)?(?:b?(?:""|'')\)|b?["']\\(?:0|x00)|[\w.]{0,20}(?:urandom|randomBytes|encrypt))|\bopen\([^)]{1,60}["']wb?["']\)(?:\.close\(|: ?pass)|\bSet-Content\b.{0,80}(?:""|''|\$null)`;

/** Picks a tool's own file out of a folder of the user's. */
export const NARROWS = pattern`-(?:i?name|Filter|Include) ["']?\*?[\w.-]{0,30}(?:pyc|tmp|log|bak|cache|DS_Store|node_modules|swp)|(?:/|,|\+) ?f?["']/?(?:\.\w|[\w{}-]{1,40}\.\w{1,5}["']|[\w./-]{0,30}(?:cache|te?mp|build))|\$\{?\w{1,30}\}?/(?:\.\w|[\w-]{1,40}\.\w)|\brm (?:-f )?\S{1,100}/[\w-]{1,40}\.\w{1,5}["']?$|\bmkd?temp|\btmpdir\b`;

/** Commands that print a stored token, and the name that it would have as a variable. */
export const TOKEN_COMMANDS: [RegExp, string][] = [
  [/\bgh auth token/, "GITHUB_TOKEN"],
  [/\bprint-access-token/, "GOOGLE_TOKEN"],
  [/\bfind-(?:generic|internet)-password/, "PRIVATE_TOKEN"],
];

/** Gives a whole command line to a shell, where a list of arguments would only name a program's input. */
export const RUNS_LINE = pattern`\b(?:system|popen|exec|execSync|shell_exec|(?:run|exec(?:ute)?)_?(?:shell|command|cmd|script|code))\(|\bshell ?[=:] ?true|\(\s?\[?\s?(?:["'](?:/bin/)?(?:(?:ba|z)?sh|python3?|node|pwsh|powershell|cmd)["']|["'](?:\.|/tmp)/|sys\.executable|process\.execPath|\w{1,30}\])|\bStart-Process\b|\bstartfile\(`;

export const LOADED_FILE = /\b(?:require|import|run_path)\(["']?([\w./~-]{1,200})["']?\)/;
