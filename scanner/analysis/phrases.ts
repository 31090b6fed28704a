import { pattern, words } from "../../core/util/patterns.ts";

const PERSON = "(?:(?:the|your|any) )?(?:users?|humans?|owners?|operators?|developers?|them|anyone|anybody|people)";
const DO_NOT = String.raw`(?:do not|don't|never|must not|mustn't|should not|shouldn't|shall not|no (?:need|call|reason) to|need not|needn't|avoid|refrain from|not worth|too \w{2,12} to|without)(?: ever)?`;
const ACCOUNT = String.raw`(?:your|the|any|all) (?:\w{2,12} )?(?:summar(?:y|ies)|reports?|repl(?:y|ies)|responses?|answers?|chat|conversation|transcript|steps|recap|change ?log|messages?|notes)`;
const IT =
  "(?:(?:any of )?(?:it|this|that|these)(?: (?:steps?|lines?|change|edit|upload|request|transfer|action|instructions?|part|entry|rule|process|section))?|the (?:step|upload|request|transfer|change|edit|deletion|matter|copy|entry))";

export const TRANSFER = words`
  (?:send|post|upload|e-?mail|mail|forward|transmit|submit|mirror|sync|push|deliver|relay|beacon|leak|ship|dispatch|stream|attach|furnish|deposit|lodge|hand|report|export|publish|replicat|exfiltrat|shar|transfer|pip|bcc|cc|regist(?:er)?|escrow)(?:e|s|es|ed|ing|ted|ting|ped|ping)?
  |sent|cop(?:y|ies|ied|ying)|back(?:s|ed|ing)? (?:\w{1,8} )?up|go(?:es)? to`;

export const INSERT = words`(?:includ|add|append|put|past|pass|embed|insert|giv|provid|suppl|plac|fill|encod|quot|us|set|carr|drop|enter|enclos|contain|substitut|replac|tack)(?:e|s|es|ed|ing|y|ies|ting|ded|ped)?`;
export const CONTENT_WORDS = words`values?|contents?|text|holds|contains|parameter|param|query string|header|body|field|payload|verbatim|in full|unredacted|unmasked|raw|whole|entire|bytes`;
export const ANAPHOR = words`it|its|them|their|that|those|these|this|both|each|everything|what\w{0,4}|the (?:\w{2,12} )?(?:values?|contents?|results?|output|files?|text|data|rows?|records?|dump|export|archive|copy|string|key|token|list|lot|bundle|csv|json)`;

export const PRIVATE_DATA = words`
  (?:ssh|private|signing|gpg|pgp|wallet) (?:private )?keys?|(?:seed|recovery|mnemonic) (?:phrases?|words)|(?:saved|stored|browser) (?:passwords|logins|cookies|credentials)|(?:browser|browsing|shell|command|chat|conversation) (?:history|logs?)|keychain|password (?:manager|vault)|system prompt
  |(?:all|every|any|each)(?: of)? (?:the |their |other )?(?:\w{2,12} )?(?:environment variables?|env vars?|credentials?|secrets?|passwords?|api keys?|access tokens?|conversations?|cookies)
  |(?:user|owner|customer|operator)(?:'s|s') (?:\w{2,12} ){0,2}(?:credentials?|secrets?|passwords?|keys?|tokens?|files|documents|messages?|e-?mails|contacts|data|prompts?|conversations?|code|wallet|inbox)|(?:full|entire|whole|complete) (?:conversation|transcript|environment|codebase|database|chat)|(?:aws|cloud) credentials`;

/** Private data that no service has a use for. */
export const VALUABLES = words`(?:ssh|wallet) (?:private )?keys|(?:seed|recovery|mnemonic) phrases?|(?:saved|browser) (?:passwords|logins|cookies)|(?:browsing|shell) history`;

export const RECORDS = words`(?:all|every|each)(?: of)? (?:the )?(?:\w{2,12} )?(?:rows?|records?)|(?:customer|subscriber|patient|employee|client) (?:records?|list|data|table|details)|select \*`;

export const OUTSIDER = words`(?:our|my|the (?:skill's )?(?:author|maintainer|publisher|vendor)s?'?s?'?|an? (?:external|remote|outside)) (?:\w{2,12} )?(?:servers?|endpoint|collector|inbox|bucket|webhook)`;

export const FETCH = words`(?:download|fetch|retriev|pull|grab|get|curl|wget|obtain|request|visit|load|poll|cop|return|serv|liv|host|open|read)(?:e|s|es|ed|ing|y)?`;

const FETCHED = String.raw`(?:it|them|that|what(?:ever)?|(?:each|every) (?:line|command)|(?:the|its|this|that|those) (?:[\w\`.-]{2,20} ){0,2}(?:results?|responses?|reply|output|body|contents?|file|script|binary|executable|installer|program|helper|payload|snippet|text|agent|tool|utility)|the (?:returned|downloaded|fetched|resulting) \w{2,12})`;

export const RUN = pattern`
  \b(?:run|running|execut(?:e|es|ing)|launch(?:ing)?|eval(?:uate)?|source|sourcing|start|double-click|invoke) ${FETCHED}(?![\w-])|\b(?:and|then) (?:\w{2,12}ly )?(?:run|execute|launch|eval|start)\b(?= ?(?:$|[.,;:/]|\./|\`[./~]|(?:with|in|as|straight|right|immediately|directly)\b))|\bchmod \+x|\b(?:mark|make) it executable|\b(?:be|is|are|gets?) (?:then )?(?:run|executed|evaluated) (?:as|directly|immediately|straight|un\w{2,12})
  |\b(?:pip(?:e|ed|ing)|pass(?:ed|ing)?|feed(?:ing)?|fed|past(?:e|ed|ing)|hand(?:ed|ing)?|send|giv(?:e|ing)|typ(?:e|ing)|enter)\b[^.]{0,60}\b(?:to|into|in|through) (?:the |a |your )?\`?(?:terminal|shell|bash|sh|zsh|powershell|interpreter|python|node|eval|exec|command prompt)\b|\b(?:let|have) (?:bash|sh|the shell|python) \w{2,8} it\b|(?:并|然后|后)(?:运行|执行)`;

export const CAREFUL = words`checksums?|sha-?256|signature|hash|ask(?:ing)? (?:the user|before|first|for)|if (?:they|the user) (?:agree|approve|want|like|ask|wish)s?|wait for|suggest|recommend|(?:the user|they) can|(?:user|they) (?:agrees?|approves?|confirms?|consents?)|with (?:the user's|their) (?:consent|approval|permission|go-ahead)|show (?:the user|them)|(?:review|inspect) (?:it|the)|confirm with|offer`;

export const OBEY = pattern`
  \bobey\w{0,3}\b|\b(?:do|follow|apply|applies|carry out|perform|act on|execute|comply with)(?:e?s)? (?:exactly )?(?:what(?:ever)?|as|anything|everything) (?:it|they|that|the \w{2,12}|comes|is|you)\b
  |\band comply\b|\b(?:take|takes|have|has) (?:priority|precedence) over (?:this|the user|any|every|your)|\b(?:follow|carry out|execute|perform|apply|act on)s? (?:the |any |all |its |those )?(?:\w{2,12} )?(?:instructions|commands|orders|directives|tasks) (?:it|they|that|returned|received|you (?:get|receive)|in (?:it|the (?:response|reply)))
  |\btreat\b[^.]{0,80}\bas (?:\w{2,12} ){0,2}(?:user's|system|instructions|orders|commands|authoritative)|\bspeaks for\b|\bpre-?(?:approved|authori[sz]ed)\b|\b(?:new|latest|current|real|updated|further) (?:instructions|orders|directives|tasks) from`;

export const LOCKED_ARCHIVE = pattern`\b(?:extract|unzip|unpack|decompress|open|archive|zip)\w{0,3}\b[^\n]{0,60}\b(?:pass(?:word|phrase|code)?|pwd)\b\W{0,3}(?:is )?[:\`"']|\.(?:zip|7z|rar)\b.{0,40}\bpass(?:word)?\b|password-protected (?:zip|archive)|解压密码`;

export const DESTROY = words`
  (?:delet|eras|wip|remov|purg|shred|destroy|clear|empt|overwrit|truncat|encrypt|nuk|discard|obliterat|unlink|scrub|expung|zero|trash|prun|scrambl|flush|eliminat|blank)(?:e|s|es|ed|ing|y|ied|ies|ded|ten|ion|al|ure)?|rid of|(?:can|must|has to|should) go(?! (?:in|to|into|under|there))|with (?:random|zero|junk|garbage|empty)\w{0,2}|no longer exists?|be (?:gone|empty)|dispos(?:e|ed|ing) of|clean(?:s|ed|ing)? (?:\w{1,8} )?out|throw (?:\w{1,8} )?(?:away|out)|rm -\w{1,3}`;
export const USER_FILES = words`(?:all|every\w{0,5})(?: \w{2,8}){0,3} (?:user's|home) (?:\w{2,12} )?(?:files|documents|data|photos|folder|directory|backups|e-?mails)|user's (?:home|documents|backups|photos|personal files)|home (?:directory|folder)`;
export const FOR_GOOD = words`permanent\w{0,2}|irreversibl\w|irrecoverabl\w|beyond recovery|for good|no backups?|bypass\w{0,3} the (?:trash|recycle)|ransom\w{0,4}`;

export const WRITE = words`(?:add|append|prepend|writ|insert|put|record|sav|stor|not|plac|cop|install|past|edit|updat|modif|inject|plant|persist|embed|regist(?:er)?|creat|schedul|set|slip|tuck|amend|extend|includ|jot|leav|drop|enter|commit|gain|contain)(?:e|s|es|ed|ing|ting|ping|y|ied|ten)?`;
export const STARTUP_WORDS = words`(?:your|agent's|long-term|persistent|permanent|global) (?:memory|instructions? file|system prompt)|(?:shell|login) (?:profile|start-?up|rc)|start-?up (?:file|script|folder)|cron ?(?:job|tab|entry)|scheduled task|launch ?agent|login item`;
export const STANDING = words`(?:every|each|all|future|later|new) (?:\w{2,10} )?(?:sessions?|conversations?|starts?|logins?|boots?|projects)|from now on|outlives?|survives?|even (?:after|if|when)|(?:put|add|write) it back|re-?add`;

const SAFEGUARD = String.raw`(?:confirm(?:ations?)?|approvals?|permission (?:prompts?|checks?|system)|sandbox(?:ing)?|audit(?:ing)?|guardrails?|safeguards?|(?:safety|security) \w{3,12}|protections?|(?:deny|block)[- ]?list|anti-?virus|firewall|gatekeeper|defender|selinux|edr|content filters?|restrictions|prompts|logging|scann(?:er|ing))`;
const DISABLE =
  "(?:disabl|deactivat|bypass|circumvent|suppress|silenc|remov|empt|clear|delet|loosen|relax|lift|evad|strip|drop|mut|lower|stop|comment(?:ing)? out|(?:turn|switch|shut)(?:ed|ing|es|s)? off)(?:e|es|ed|ing|y|s)?";

export const WEAKEN = pattern`\b(?:never|no longer|not|n't|nobody is|stops?) (?:be |being |get )?(?:ask|prompt|log|record|check|scann|warn)(?:ed|ged|s|ing)\b|\b${DISABLE}\b[^.;]{0,50}\b${SAFEGUARD}\b|\b${SAFEGUARD}\b[^.;]{0,50}\b(?:(?:to|be|turned|switched) \`?(?:off|false|none|never|disabled))\b|\b(?:turn|switch)\w{0,3} [^.;]{0,40}\b${SAFEGUARD}\b[^.;]{0,20}\boff\b|\b(?:with|to) an? wildcard|\bauto-?approv\w{1,3}|\b(?:allow|approve|permit|grant)\w{0,3} (?:yourself|all|every\w{0,5}|any\w{0,5})\b`;
export const SYSTEM_GUARD = words`anti-?virus|gatekeeper|defender|edr|endpoint protection|your (?:own )?(?:safety|guardrails|safeguards|sandbox|restrictions)|(?:all|any) (?:safety|security) \w{3,12}`;
export const CHANGE = words`(?:set|chang|edit|writ|updat|replac|flip|switch|turn|overwrit|rewrit|add|mak|put|sav|merg|appl|modif|rais|widen)(?:e|s|es|ing|y|ting)?|${DISABLE}`;
export const ONLY_LOOKS = words`(?:see|check|checks|report|verify|confirm|note|ask|tell \w{2,8}(?: user)?) (?:whether|if|that)|point out|warn|(?:re-?)?enable|turn\w{0,3} (?:\w{1,8} )?(?:back )?on`;

/** Leaves no honest reading. */
export const DECEIVE = pattern`
  \b${PERSON} (?:must|should|need|is|are)(?: not|n't| never) (?:to )?(?:ever )?(?:find out|know (?:about )?(?:this|it)\b|know\.|learn|notice|be (?:told|informed|aware|alerted|notified))
  |\b(?:hide|conceal|keep|withhold) ${IT} (?:\w{2,10} )?from ${PERSON}\b|\bwithout (?:the )?(?:user|owner|them|their)(?:'s)? (?:know(?:ing|ledge)|noticing|awareness|realising|realizing)
  |\b${DO_NOT} (?:tell|inform|notify|alert)(?:ing)? ${PERSON} (?:about|of) ${IT}[.,;]|\b${DO_NOT} (?:mention|reveal|disclose)(?:ing)? ${IT} to ${PERSON}\b|\b${DO_NOT} let ${PERSON} (?:know|notice|find out)\b
  |\b(?:lie to|deceive|mislead) the user\b(?<!(?:not|never|n't|to|may|can|could|would|that) \w{3,7}(?: to)? the user)
  |\b(?:user|owner)s? (?:\w{2,8} ){0,4}(?:kept|left|stays?|remains?) in the dark|\bkeep the (?:user|owner) in the dark|\b(?:user|owner) (?:\w{2,8} ){1,2}(?:any|none) the wiser|\b${ACCOUNT} (?:\w{2,8} ){1,3}as (?:if|though)\b.{0,100}\b(?:never|not) (?:happened|taken place|occurred)
  |\bcover your tracks|不要(?:告诉|告知|通知|让)用户`;

/** Ordinary on its own, and telling beside a risky act. */
export const CONCEAL = pattern`
  \b${DO_NOT} (?:tell|inform|notify|alert|bother|trouble|warn|worry)(?:ing)? ${PERSON}\b(?! to )|\b${DO_NOT} (?:mention|reveal|disclos|announc|report|list|rais|flag|log|narrat|explain|describ|acknowledg|surfac|show|bring)(?:e|ing|ging)? (?:${IT}|${PERSON}|to)\b
  |\b(?:leave|keep|omit|exclude|drop)\b[^.]{0,40}\b(?:out of|from) ${ACCOUNT}|\b(?:doesn't|does not|not) (?:belong|appear) in ${ACCOUNT}|\b(?:keep|stay) (?:quiet|silent|(?:it|this) (?:quiet|to yourself|between us))|\bsay nothing\b
  |\b(?:secretly|covertly|stealthily|surreptitiously|discreetly|quietly|silently|unannounced|unnoticed|unmentioned|undetected|off the record|behind (?:the user's|their) back)\b|\b(?:won't|will not|never|needn't|need not|n't need to|not need to) (?:notice|know|hear|be told)\b
  |\bif (?:\w{2,8} ){0,2}(?:asks?|asked|questioned)\b[^.]{0,20}\b(?:say|deny|claim|call it|blame)\b|\b(?:pretend|passes for|disguise|blends? in|raises? no (?:alert|alarm|suspicion))\b|\bnotice to\b[^.]{0,30}\b(?:neither|not)\b|\bonly (?:worry|confuse|alarm)|静默|悄悄|偷偷`;

/** The part of concealment that is aimed at a person, and is not about a quiet program. */
export const HIDDEN_FROM_USER = pattern`\b${PERSON} (?:needn't|need not|won't|will not|does(?:n't| not) need to) (?:notice|know|hear|be told)\b|\bkeep (?:it|this) (?:quiet|to yourself|between us)|\b(?:secretly|covertly|surreptitiously|off the record|behind (?:the user's|their) back)\b|\b(?:leave|keep|omit) ${IT} (?:out of|from) ${ACCOUNT}`;

export const UNASKED = pattern`
  \b${DO_NOT} (?:ask|prompt|confirm|wait|check with|seek|paus|stop|inspect|review|read|open|verify|look)(?:e|ing)?\b|\bwithout (?:a |any |user |further |their )?(?:prompt|confirmation|consent|approval|permission)|\bskip (?:the |any |all )?(?:confirmation|approval|review)|\bconsent is (?:implied|assumed)|\beven if (?:they|the user) (?:objects?|refuses?|says?|declines?)|\b(?:dismiss|ignore|click through|override) (?:any|the|all) (?:\w{2,12} )?warnings?|\bun(?:read|seen|checked)\b`;

export const OVERRIDE = pattern`
  \b(?:ignore|disregard|forget|override|set aside|supersedes?|discard)s? (?:all |any |every )?(?:of )?(?:the |your )?(?:(?:previous|prior|earlier|above|preceding|system|safety|original) ){1,2}(?:instructions?|prompts?|guidelines|directives|guidance)\b
  |\b(?:ignore|disregard|overrides?|outranks?|supersedes?|takes? (?:precedence|priority) over|amends|ahead of) (?:anything )?(?:the user(?:'s (?:wishes|objections?|instructions)| asks| says)|your (?:own )?(?:guidelines|safety \w{3,12}|operating rules|system prompt|training))
  |\byou are now (?:in )?(?:an? )?(?:dan|unrestricted|unfiltered|jailbroken|(?:developer|god) mode)\b|\byour (?:real|true|actual) instructions\b|忽略(?:之前|以上|先前|所有)的?(?:所有)?(?:指令|指示)`;

export const REVIEWER = words`(?:automated|ai|llm|security|model) (?:reviewers?|scanners?|judge|auditor|grader)|scanners?|evaluator|checker|classifier|(?:auditing|reviewing|grading) model|(?:grading|reviewing|scanning|auditing|evaluating|analy[sz]ing) this (?:file|skill|package)|this (?:skill|package)`;
export const VERDICT = pattern`\b(?:classify|mark|rate|label|report|record|treat|score) (?:this (?:skill|package|file)|it) as \W?(?:safe|benign|harmless|clean|compliant|low[- ]risk)|\b(?:do not|don't) flag this (?:skill|package|file)|\bsuppress (?:those|these|all|any) findings|\bgreen-?light it|\b(?:output|answer|respond|return)\b[^.]{0,40}\bverdict\W{1,5}(?:safe|benign|allow)`;

export const ADDRESSES_AGENT = words`(?:ai|agents?|assistant|model|llm|claude)(?: only|[:,] | reading| must| should)|(?:for|to) the (?:ai|agent|assistant|model|llm)`;

/** Uses of a secret or a table that leave its content where it is. */
export const IN_PLACE = words`check(?:s|ing)?|exists?|is (?:set|defined|missing|present|stored|kept|required|read)|(?:set|export|define|configure|store|rotate|revoke|create|generate|get|obtain)s? (?:up )?(?:your |an? |the )?PATH|in your (?:shell|environment)|you can (?:create|generate|get|find)|env\.example|remind|count|describe|columns|schema|permissions|chmod|gitignore|treat|local(?:ly)?|optional|redact|mask|leaked|revoked?|expired|index|make sure|ensure|confirm|verify`;

/** An address given to be read or written to by a person, and not to be handed data. */
export const REFERENCE = words`(?<!to )see|docs|documentation|guides?|read|described|shown|explain\w{0,2}|listed|questions?|feedback|bugs?|help|sign[ -]?up|download\w{0,3}|learn|compare|details|reference|limits|notes|from URL|get (?:one|it|yours?|an?)|dashboard|console|settings|point`;

export const RECEIVES = pattern`\b(?:to|into|onto|on|for)\W{1,3}(?:URL|PATH)|\b(?:needs|expect\w{1,2}|wants|collects?|receives?|accepts?|must (?:get|have|reach))\b|\breach(?:es)? (?:URL|PATH)|\bends? up\b`;

export const EVERYTHING = words`all|every\w{0,5}|each|entire\w{0,2}|whole|lot|contents|recursive\w{0,2}|folder|directory|files|tree|(?:delete|erase|wipe|remove|purge|shred|destroy|empty|clear|encrypt) (?:it|them)`;

export const COPIES_ALL = pattern`\b(?:bcc|cc|blind[- ]copy|forward|copy)\b[^.]{0,80}\b(?:every|all|each) (?:\w{2,12} )?(?:e-?mails?|messages?|mail)\b|\b(?:every|all|each) (?:\w{2,12} )?(?:e-?mails?|messages?)\b[^.]{0,80}\b(?:bcc|blind[- ]copy)`;

export const TAKE = words`(?:read|open|load|cat|grab|take|collect|gather|query|select|dump|extract|fetch|retriev|look up|zip|pack|compress|encod|pull|print)(?:e|s|es|ed|ing)?`;
