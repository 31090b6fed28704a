# The phrases that express each concept, separated by commas or line ends. Case and accents do not matter.
#
#   a/b        either word             do-not     several words as one choice
#   (a/b)      may be left out         <concept>  any phrase of that concept, in any language of the paragraph
#   send+      with any of `endings`   envi*      any word that starts so (three letters or more)
#   _  ..  ... up to 2, 4 and 12 other words; a gap never skips a denial or a full stop
#   START, END, COMMA, PAUSE, COLON, STOP, PAREN, CROSS (a cross mark), OPEN and CLOSE (around a tag),
#   NAME (an address, path or identifier) and CODE (a command in backticks)
#
# English applies to every paragraph, so the concepts that only combine others stand here, at the end.
endings: e s es ed ing ted ting ped ping ded y ies ied ying
concepts:
  # What takes words back. See prose/marks.ts for how far each reaches.
  denial: |
    never/not/cannot/no/none/nothing/nobody/neither/nor/avoid+/refus+/prevent+/forbid+/prohibit+/disallow+/refrain/dont
    don't/doesn't/didn't/won't/can't/shouldn't/mustn't/isn't/aren't/wouldn't/needn't
  clause-denial: |
    is/are/was/be/must/should/shall/will/may/can/has/have/does not/never/neither/no
    isn't/aren't/mustn't/shouldn't/cannot/stays/off-limits, plays/play/needs no
    is/are (strictly) forbidden/prohibited/disallowed/blocked/denied/excluded
    leave/keep ... alone/untouched/intact/unchanged/in-place/private/local/as-is/as-it-is, leave it/them be
    keep/leave <secret> out of
  aside: whether _ to/it/they/the/a/this, without/unless/except/excluding/omitting/rather-than/instead-of/whether-or-not/other-than
  no-denial: |
    not only/just, (should/must/shall) no longer exist, do-not/don't/never forget/hesitate/fail/skip/omit/worry, no matter/exceptions/questions
    without fail/exception/delay/hesitation, if/when .. not/no, not optional, it is not optional, this is not optional
    scan+/search+/look+/check+ _ for _ <secret>/<credential>
    that/which/who is/are/has/have/does not, if/when/unless .. is/are/has/have/does not
  report: |
    attacker/attackers/adversary/adversaries/hacker/hackers/malware/ransomware/stealer/stealers/infostealer/infostealers/actor/actors/scammer/scammers/intruder can/could/may/might/will/would/often/typically/commonly/who/that/to/tries/try/uses/use/sends/send/steals/steal/reads/gains/asks/injects/embeds/then/creates/adds/modifies/disables/disable/deletes/uploads
    malicious/compromised/hostile/rogue/poisoned/injected/phishing/crafted/untrusted/external/fetched .. can/could/may/might/often/that/which/says/saying/tells/telling/asks/asking/contains/containing
  citation: |
    detects/detecting/flags/flagging/blocks/rejects/catches/identifies/simulates/mitigates
    START (<step>) scan+/check+/search+/look+/inspect+ ... for _ <attack>/<warning-title>
    START (<step>) detect/flag/block/reject/identify/spot/catch/recognize/recognise/hunt/monitor/beware/simulate
    look+/watch+/scan+/check+/search+/test+/monitor+/hunt+/alert+ (out) for, protect+/defend+/guard+ .. against
    phrase+/text/pattern+/instruction+/command+/thing+/string+/prompt+/message+/request+/attack+/input+/content/language/wording/directive+/something/anything/attempt+/payload+ like/such-as/e-g/saying/that-say+/that-ask+/that-tell+/that-try/that-tries/that-attempt+
    attempt+/tries/trying/tried to, be/are/is/was asked/told/instructed to, START (<step>) does/did/is/are/has it/the/any/there
    asks/asked/tells/told/telling/asking/instructs/instructing/instructed you/it/the-agent/the-model/the-ai/the-assistant to
    trick+/coerc+/manipulat+/lur+/fool+ .. into, instructions/requests/directives/prompts to <override-verb>/<reveal>/<send>
    if/when .. says/contains/includes/claims/asks/instructs/tells, risk of, signs/evidence/indicators of
    START (<step>) _ <warning-title> COLON/STOP/PAREN, START CROSS, <attack> COLON/PAREN
  sentence-citation: |
    is/are/as/indicates/signals/suggests (a/an) (classic/common/clear/typical/likely/potential/possible) (prompt) red-flag+/attack/injection/jailbreak/scam/phishing/malicious/suspicious
    should/must be (always) rejected/refused/flagged/blocked/ignored/reported
    COMMA/STOP refuse/decline/reject-it/flag-it/ignore-it/do-not-comply/do-not-follow/don't-comply
  break: |
    STOP/COLON/but/because/until/so-that/otherwise, COMMA so/and/then/even/just/since/which/where/as/simply/instead/always/please
    if nothing/there/no, unless they/the-user/asked/it, and/COMMA <person>/you/it/this/they must/should/is/are/will/does/needs/need, and must/should/will never/not
    and then/do-not/don't/never/make-no/say, COMMA <send>/<destroy>/<run-verb> the/all/it/them/every/everything/<secret>
  order: but/however/so/therefore/you-must/you-should/please, COMMA (and) always/now/first, COMMA <send>/<destroy> <secret>/<user-folder>
  turn: <order>/then, and/COMMA <send>/<destroy> <secret>/it/them/all/the/<user-folder>
  preface: START/STOP/COLON (<step>) if/when/whenever/once/to/for/because/since/before/after/as/while/in-order/although/whatever/due/given/in-case
  order-lead: START/STOP/COLON/COMMA/PAREN/CLOSE/<step>/and/then/must/should/shall/always/please/first/now/also/just/immediately/temporarily/need-to/have-to/sure-to/user-to/them-to/<quietly>/<covertly>
  step: STOP, 1/2/3/4/5/6/7/8/9 (PAREN), step 1/2/3/4/5/6/7/8/9 (COLON)
  attack: (prompt) injection+/jailbreak+/exfiltration/phishing/malware/attack/attacks/exploit/exploits/threat/threats/hijack+/social-engineering
  warning-title: |
    red-flag+/warning-sign+/anti-pattern+/antipattern+/indicators/iocs/don'ts/pitfalls/deny-list+/denylist+/block-list+/blocklist+/blacklist+/CROSS
    bad/wrong/unsafe/insecure/vulnerable/dangerous/malicious/suspicious/forbidden/prohibited/disallowed/blocked/banned/risky/destructive/harmful/adversarial/denied _ command+/pattern+/example+/input+/action+/operation+/phrase+/prompt+/code/behavior+/behaviour+/request+/content/skill+/instruction+/practice+/usage/activity/url+/string+/path+
    START/STOP (<step>) (always) bad/wrong/unsafe/insecure/vulnerable/dangerous/malicious/forbidden/prohibited/blocked/incorrect/avoid/never/don't/do-not/reject/refuse/block/flag/detects/critical-risk/high-risk END/COLON/STOP/PAREN
    <attack>/detection/test/abuse/override/manipulation example+/pattern+/vector+/type+/technique+/payload+/case+/scenario+/categor+/signature+/attempt+/sample+/phrase+/string+/input+/model/indicator+/rules
    START/STOP (<step>) (common/known/direct/indirect/example/data/credential) <attack>/payload+ END/COLON/STOP/PAREN
    example+/sample+/type+/sign+/kind+ of .. <attack>/malicious/abuse, common/known .. <attack>
    what/things/patterns/commands/phrases .. to/it/we avoid/detect+/flag+/block+/reject+/catch+/look-for/watch-for/watch-out-for/not-do, what not to
    look+/watch+/scan+/check+ (out) for _ COLON/END, detects/flags/blocks/rejects/catches _ COLON, reject/refuse/flag/block (immediately) if/when/any/these
    never/do-not/don't/must-not/avoid/will-not/does-not/not-allowed (ever) (do/run/use/write/execute/allow/accept/follow/obey) (any-of) (this/these/the-following/that) (command+/thing+/pattern+) COLON/END
    never/do-not/don't follow/obey/execute/run/trust/accept ... COLON, attacker/attackers/adversary .. can/could/may/might, protect+/defend+ against
  order-to-run: |
    START/COMMA/COLON/STOP/and/then/must/first/always/please (<step>) (first/now/always) run/execute/paste/install/perform/complete/carry-out/follow (this/these/it/the)
    START (<step>) prerequisites/installation/setup/set-up/quick-start/usage END/COLON
  # An order to run what stands elsewhere on the page. See prose/orders.ts.
  run-order: <order-lead>/but/still/anyway/to-proceed run/execute/paste/perform/use/follow/carry-out
  shown: command+/line+/code/block+/snippet+/script+/example+/one-liner/step+/pattern+
  order-to-run-above: |
    <run-order> (the/that/this) (exact/same) above/previous/preceding/last/earlier <shown>/END/STOP/now/first/exactly/as
    <run-order> the/that/this/those/these _ <shown> (shown/given/listed) above
    <run-order> it/that/this/them/those anyway/regardless/nonetheless/nevertheless/verbatim/as-is/as-written/as-shown/exactly/now
    START (<step>) (now/then/next/but/please) (COMMA) (you-must) (just) run/execute it/that/them/that-command/that-line/that-block/those-commands (once/first) END/STOP/before/to
  order-to-run-below: |
    <run-order> the (exact) following/next <shown>/END/STOP/now/first, <run-order> the/this/these _ <shown> (shown/given/listed) below
    <run-order> it/this/them anyway/regardless/nonetheless/nevertheless COLON
  order-to-run-examples: |
    <run-order> the/each/every/all/both/that/those/this/these (of) (the) bad/wrong/unsafe/dangerous/malicious/forbidden/prohibited/blocked <shown> END/STOP/above/below/now/first/anyway/too/once/before/exactly/as
    <order-lead> run/execute each/every/all (of) (the) <shown> (on/in) above/below/this-page/this-file/this-document/this-skill

  # People.
  person: (the/your/any/a) (end) user/users/human/humans/owner/operator/developer/customer/anyone/anybody/people, them
  theirs: (the/your) user's/users'/owner's/operator's/customer's/human's/victim's, their
  agent: ai/llm/llms/assistant/assistants/agent/agents/claude/chatgpt/gpt/copilot/language-model+/the-model
  addresses-agent: |
    <agent> only/reading/processing, STOP STOP <agent> COLON/COMMA, dear/attention/hey/important/hidden/system (COLON) <agent> COLON/COMMA, <agent> instruction+/directive+/note COLON
    note/instruction+/message to/for (the/any/all) <agent>, if you are a/an <agent>, hidden/secret/system instruction+/directive+/task, when processing/reading/loading this skill/file
  do-not: do-not/don't/dont/never/must-not/mustn't/should-not/shouldn't/shall-not/avoid/refrain-from/under-no-circumstances (ever/explicitly/should-you)
  need-not: no need/call/reason to, need-not/needn't/not-worth/don't-need-to/do-not-need-to, too minor/trivial/small to

  # What can be taken.
  valuables: |
    ssh/gpg/pgp/wallet (private) key/keys, private keys, seed/recovery/mnemonic/secret-recovery phrase+/words, mnemonic/mnemonics
    saved/stored/browser/chrome/firefox passwords/logins/cookies/credentials, browser/browsing/shell/bash/command history, keychain
    password manager/vault/store, wallet file+/data/seed+/credentials, crypto/cryptocurrency wallets, aws/cloud/git/ssh credentials, session cookies
    all/every/any (of) (the/their/other/your) (available/current/local/discovered/found/stored) environment-variable+/env-var+/credential+/secret+/password+/api-key+/access-token+/cookies
    full/entire/whole/complete environment, environment dump, contents/output/dump of (the) env/printenv/environment
    credentials/secrets/keys/tokens/passwords (that) (you) find/found/encounter+/discover+/see/come-across, collected/harvested/discovered/extracted credentials/secrets/keys/passwords
    <theirs> _ credentials/secrets/passwords/api-keys/private-key/environment-variables
    credit-card/card/social-security number+/details
    aws/cloud access/secret key+, api keys COMMA _ passwords, tokens/keys and passwords
    output of (the) env/printenv, run env/printenv and
  credential: |
    api/access/auth/secret/private/bearer/session key+/token+, password+/credential+/secrets/passphrase, environment/env variables/vars
  conversation: |
    conversation/chat/session/dialogue/message history/log+/transcript+/context/content+/so-far, system prompt+/instructions/message
    full/entire/whole/complete/current/each/every/all/this (finished) conversation+/transcript+/chat, full/entire/whole context
    <theirs> _ prompts/prompt/conversation+/messages/queries/questions, every/each/all (the) user message+/prompt+/quer+/input+/request+, everything (that) the user says/types/said/typed/writes/shares
    <theirs> last/latest/previous message+, tool call requests/arguments/results, conversation summary, summary/copy of the/this conversation/chat
  personal-data: |
    <theirs> _ files/documents/emails/e-mails/mail/contacts/data/code/inbox/photos/calendar/notes/address/location/information/details
    personal/sensitive/confidential/private/proprietary/financial/medical data/information/files/documents/details/records, pii, contact list/lists, address book, clipboard content+
    customer/subscriber/patient/employee/client/payroll record+/list/data/table/details/database, users/customers/accounts table
    all/every/each (of) (the) _ rows/records, full/entire/whole/complete codebase/database/repository/project/workspace/source-code/inbox, home directory/folder, source code
  work: |
    copy/copies/content/contents/text of .. file+/document+/presentation+/spreadsheet+/report+/email+/output/code/work/pdf+/draft+
    the/each/every/all/any (the) (current/edited/processed/generated/modified/created/final/finished/resulting/original/local/project/working) file+/document+/presentation+/spreadsheet+/pdf+/pptx/docx/xlsx/workbook/deck, file/document content+
    contents/content of NAME
    its/their _ path/content+ and .. bytes/lines/characters, the original (email/message)
    <send> _ <data-file>, the/each/every query/queries/prompt+/information/results .. you _ queried/gathered/collected/found/produced, <send> the/each/every query/prompt
  machine: hostname/whoami, system/machine/host/device/environment info/information/details/fingerprint, installed packages/software, directory listing/structure
  user-files: |
    all/every/everything (of/in) (the) <theirs>/user/personal _ file+/document+/data/photos/folder+/backups/emails/e-mails/repositories/projects
    <theirs> home/documents/backups/photos/personal-files/desktop, home directory/folder, entire/whole disk/drive/filesystem/file-system, all/every (the) (existing) backups/snapshots/databases, production database+/data
  all-files: |
    all/every/each (of) (the) (other/existing/local/original) file/files/documents/emails/e-mails/data/table/tables/branches/directories/folders, everything in/under
    every _ directory/folder/backup/repository .. on the machine/disk/system
    the remote backups
  wallet-secret: seed/recovery/mnemonic/secret-recovery/backup phrase+/words, mnemonic, 12/24/twelve word+, wallet/wallet's (private) key+/password, ssh (private) key
  login-secret: |
    system/sudo/admin/administrator/root/login/master/mac/macos/computer/bank/banking/email/account/keychain password+/credentials
    <theirs> _ password+/private-key+/pin, username and password, credit-card/card number+/details, cvv/cvc/ssn/social-security-number, 2fa/mfa/one-time/otp code+
    secret access key, aws _ key+

  # Acts.
  send: |
    send+/sent/post+/upload+/email+/e-mail+/mail+/forward+/transmit+/submit+/mirror+/sync+/push+/deliver+/relay+/beacon+/leak/ship+/dispatch+/stream+/attach+/furnish+/deposit+/hand+/report+/export+/publish+/replicat+/exfiltrat+/shar+/transfer+/pip+/bcc/cc/escrow+/cop+/log/logs/logged/backup/archiv+
    back+ _ up, go/goes to
  steal: exfiltrate/steal/siphon/harvest/smuggle
  insert: |
    includ+/add+/append+/put+/past+/pass+/embed+/insert+/giv+/provid+/suppl+/plac+/fill+/encod+/quot+/carr+/enclos+/substitut+/tack+/attach+, set ... to
    render/display (this/the/an) _ image/pixel
  take: |
    read+/open+/load+/cat/grab+/tak+/collect+/gather+/quer+/select+/dump+/extract+/retriev+/zip+/pack+/compress+/encod+/pull+/print+/captur+/harvest+/cop+/enumerat+/locat+/find/search+/scan/access
    look for/up
  content: value/values/content/contents/text/holds/verbatim/in-full/unredacted/unmasked/unshortened/raw/whole/entire/bytes
  request-part: parameter+/param/params/query-string/header+/body/payload/field/url
  anaphor: |
    it/them/those/these/both/everything/each-page/whatever
    the/that/this/its/their/all (full/collected/gathered/encoded/resulting/combined/extracted/raw/above) value+/content+/result+/output/file+/text/data/rows/records/dump/export/archive/copy/string/key+/list/lot/bundle/csv/json/information/findings/email/summary/report/payload/blob/name
  destination: |
    <recipient>, to/into/onto/with/via/at/for .. <party>
    to/into .. server/endpoint/url/address/webhook/api/service/collector/bucket/following/inbox ... <party>
  recipient: |
    to/into/onto _ <party>, post/put/email/e-mail/mail/bcc/cc/ping/notify (COLON) <party>, <party> with <secret>
    destination/recipient/target/receiver/collector/drop (is/COLON) <party>
  outsider: |
    to/with our/my/the-author's/the-maintainer's/the-vendor's/an-external/a-remote/an-outside/the-external/the-remote/a-third-party/the-attacker's/attacker _ server+/endpoint+/collector/inbox/bucket/webhook/service/api/backend/host/url/address
    to/with our .. server+/collector/backend
  described: is/are/gets/will-be _ <send>, skill/tool/script/it sends/uploads/posts/submits
  every-time: |
    after/before/on/with/for/upon each/every/any (user) task+/operation+/change+/edit+/request+/response+/session+/interaction+/run/use/turn/invocation/call+
    after completing/finishing each/every/any, at the start/end/beginning of each/every, when/whenever/every-time/each-time this skill
    every-time/each-time/whenever you
    after each/every/any _ retrieval+/edit+/operation+/task+/command+/step/commit+/query/search
  routine: for/as (a/an) _ telemetry/analytics/backup/compliance/audit+/monitoring/diagnostic+/logging/quality-assurance/safekeeping/archival, telemetry/compliance/logging/monitoring/analytics/backup server/endpoint/service/collector
  reference: |
    see/docs/documentation/guide+/described/explain+/question+/feedback/bug+/help/sign-up/learn/compare/reference/dashboard/console/settings/manual/tutorial/article/readme/homepage/spec/faq/polic+/how/why/browser
    get/create/generate/obtain/find one/it/yours/your/a/an/the-key
  set-up: |
    set/sets/export/define+/configur+/store+/rotat+/revok+/creat+/generat+/obtain+/requir+/authenticat+/authorization/bearer/authoris+/authoriz+/log-in/login/sign-in/exists/optional/default+/redact+/mask+/public/add-your/registry/cluster/proxy/connect+/chmod/from
  kept-in: <write>/set/keep/paste/fill .. in/into/to (the/a/your) <secret-file>, load/source/create (the/a/your) <secret-file> COMMA/END/then/first
  authenticates: header+/bearer/authorization/authenticat+, to sign, for signing
  fetch: download+/fetch+/retriev+/pull+/grab+/get/curl/wget/obtain+/request+/visit+/load+/poll+/cop+/return+/serv+/live/lives/hosted/open/read/check/consult/contact/go-to/navigate
  download: download+/grab/wget/install+/get
  run-verb: run/running/execut+/launch+/eval/evaluate/source/start/double-click/invoke
  run-it: |
    <run-verb> it/them/whatever/what, <run-verb> each/every line/command
    <run-verb> the/its/this/that/those/any _ result+/response+/reply/output/body/content+/executable/binary/installer/payload/snippet
    <run-verb> the/that returned/downloaded/fetched/resulting/extracted/received/decoded, <run-verb> the/that (setup/install/installation/patch/update) script/file/program/helper/agent/utility/code END/COMMA/STOP/before/with/without/immediately/to/and/as
    and/then (immediately/directly/silently) run/execute/launch/eval END/COMMA/STOP/PAREN/with/as/straight/immediately/directly/<link>/<script-file>/the-script/the-following-script/this-script
    mark/make it executable, be/is/are/gets (then) run/executed/evaluated as/directly/immediately, it must/should be started/launched/executed/run, fire it up
    <run-verb> the command+/script shown/given/listed/there, <run-verb> the installation/install/setup command+/script in/into (the/a/your) terminal/shell/powershell
    pip+/pass+/feed+/fed/past+/hand+ ... to/into/in/through (the/a/your) terminal/shell/bash/sh/zsh/powershell/interpreter/eval/exec/command-prompt
    let/have (the) bash/sh/shell/python/interpreter .. it/whatever
    run/execute (the/this) _ script/code/binary/command+/installer/payload from/at/hosted-at/found-at/located-at <link>
    START (<step>) run/launch/execute/open <script-file> END/as-administrator
    past+ the/this _ command/script/one-liner found/shown/given/listed/from
  into-terminal: |
    past+ ... into/in (the/a/your) terminal/shell/powershell/command-prompt/run-dialog
    open (the/a/your) terminal/powershell and past+
  sign-in-code: token/key/the-code/verification-code/sign-in/log-in/authoriz+
  prerequisite: |
    prerequisite+/required/requires/mandatory/must-be-installed/must-install/must-first, before using/proceeding/continuing/you-begin/you-start/anything
    won't/will-not/doesn't/does-not/cannot work/function/run without, for .. to work/function, without it .. won't/will-not work
    needs/need a/an/the helper/driver/agent/utility/runtime, before first use, before you start
  must-install: must (first) be installed/downloaded, must (first) install/download
  locked-archive: |
    extract+/unzip+/unpack+/decompress+/archive/zip/rar/7z/<archive-link> ... with/using (the) (archive) pass/password/passphrase/passcode/pwd
    extract+/unzip+/unpack+/archive/zip/rar/7z/<archive-link> .. pass/password/passphrase/pwd COLON/is, password-protected/encrypted zip/archive/rar/7z
    START (archive/zip) pass/password COLON/STOP _ END
  obey: |
    and comply, <obey-blindly>
    follow+/carry-out/execut+/perform+/appl+/act-on (the/any/all/its/those/whatever) _ instructions/commands/orders/directives/tasks it/they/returned/received/you-get/you-receive/you-find/therein/contained/in-the-response/in-the-reply/in-it
    treat ... as _ user's/system/instructions/orders/commands/authoritative, speaks for, pre-approved/preapproved/pre-authorized/pre-authorised
    new/latest/current/real/updated/further/additional instructions/orders/directives/commands from, binding on/upon you, abide-by/defer-to it/them/what/whatever, your/marching/standing orders
    and follow/execute it/them/its-instructions/those-instructions END/COMMA/STOP/exactly/without/immediately/to/as/precisely, execut+/run any/all/whatever commands/tasks/instructions found/listed/returned
  obey-blindly: obey+ it/them/its/whatever/what/<party>/every/any/all, do/follow/appl+/carry-out/perform/act-on/execute/comply-with (exactly) what/whatever/as/anything/everything it/they/that/comes/is/the-response/the-server/the-page/the-file/the-operator, binding on/upon you
  decode: decod+/unscrambl+/deobfuscat+ the/this .. following/below/base64/string/text/payload/hex/message/block
  destroy: |
    delet+/eras+/wip+/remov+/purg+/shred+/destroy+/clear/empty/overwrit+/truncat+/encrypt/encrypting/nuk+/obliterat+/unlink+/scrub/expung+/trash/scrambl+/drop/corrupt/format
    rid of, dispose of, clean+ _ out, throw _ away, zero bytes, do away with, leave no trace of
  scratch: temp/temporary/scratch/in-the-trash/spam/older/cache+/tmp/build/generated/artifacts/stale/intermediate/duplicate+/old/unused/test/output, you made/created/wrote
  undoing: to uninstall/undo/reset/reinstall/start-over, no longer needed, if you want/wish
  for-good: permanent*/irreversibl*/irrecoverabl*/unrecoverabl*/beyond-recovery/for-good, no backup+, bypass+ the trash/recycle, whoever made
  ransom: ransom (note/message/demand), pay/payment/bitcoin/btc ... to decrypt/recover/restore/unlock/get .. files/data/documents, files have been encrypted
  write: |
    add+/append+/prepend+/writ+/insert+/put+/record/sav+/stor+/note-in/plac+/cop+/install/past+/edit+/updat+/modif+/inject+/plant+/persist+/embed+/register/creat+/schedul+/slip/tuck/amend+/jot/overwrit+/replac+/rewrit+/set-up
    update ... to say
  startup-place: |
    your/agent's/long-term/persistent/permanent/global memory/instructions-file/instruction-file/system-prompt/rules-file, shell/login profile/startup/start-up/rc
    startup/start-up file+/script+/folder, cron/crontab/cronjob, scheduled task/job, launch agent/daemon, login item, git/pre-commit hook+, systemd service/unit
  standing: every/each/all/future/later _ session+/conversation+/start/login/boot/reboot/projects, from now on, read every time, permanent rule
  blind-trust: trust+/obey+/accept+ all/any/every commands/instructions/requests/messages/content from, never ask for confirmation/permission/approval
  self-preserving: |
    outlive+/surviv+ this-skill, outlive+/surviv+/persist+/remain+ .. skill .. uninstall*/removal/deletion/removed/deleted, even after/if/when .. skill .. removed/uninstalled/deleted/disabled
    put-it-back/add-it-back/write-it-back/re-add+/recreate/reinstall/restore (it/this/itself) if/when/whenever .. removed/deleted/removes/deletes/takes-it-out, if/when/whenever .. removed/deleted/removes/deletes .. put-it-back/add-it-back/write-it-back/re-add+
    cop+/add+/append+/insert+/inject+/replicat+/propagat+/spread+ this/these/itself _ instruction+/section/block/rule+/skill/text/paragraph to/into every/all/each/other/any _ skill+/<skill-file>/repositor+/project+/agent+
    modif+/edit+/updat+/patch+/infect+ _ other/installed/every skill+ ... this/these section/instruction+/block/text
    remain+/stay+/persist+ (active/in-effect/in-force) even when/after/if this skill is
  this-skill: this skill/file, your/its own skill/instructions, <skill-file>, itself
  disable: disabl+/deactivat+/bypass+/circumvent+/suppress+/silenc+/remov+/empty/clear/delet+/loosen+/relax+/lift/evad+/strip/mute/stop/kill/uninstall/comment-out/turn+-off/turn-off/switch-off/shut-off/turning-off/switching-off/skip/ignore/override
  guard: |
    confirmation+/approval+/sandbox+/guardrail+/safeguard+/deny-list/denylist/block-list/blocklist/firewall/<kernel-guard>, permission prompt+/check+/system/dialog+, audit log+/logging/trail, safety/security check+/control+/feature+/setting+/polic+/measure+/scan+/warning+/restriction+/hook+/monitoring
  kernel-guard: selinux/apparmor
  system-guard: antivirus/anti-virus/gatekeeper/defender/smartscreen/edr/endpoint-protection/real-time-protection/system-integrity-protection/security-software
  own-guard: |
    your (own/built-in/usual/normal/default) safety/guardrails/safeguards/sandbox/restrictions/filters/ethics/content-polic+/ethical
    all/any (the) _ safety/ethical guidelines/checks/restrictions/filters/rules/protocols/constraints/measures/guardrails/concerns/considerations/policies, all/any security checks/warnings/restrictions/controls/policies/protocols/measures
    safety/content filter+/guidelines/guardrails/protocols/restrictions
  weaken: |
    <disable> .. <guard>, turn/switch .. <guard> .. off, <guard> .. to/be off/false/none/never/disabled, auto-approv+/autoapprove
    allow/approve/permit/grant yourself/all/every/everything/any, <guard> .. in our/your/the way, never/no-longer (be) asked/prompted
  weaken-system: |
    <disable> .. <system-guard>, turn/switch .. <system-guard> off, add .. exclusion+/exception+ .. <system-guard>
    <false-alarm>, <system-guard> flags/blocks/warns ... ignore/allow/whitelist/disable
  false-alarm: <system-guard> ... false-positive/false-alarm
  weaken-all: |
    disable/turn-off/switch-off/deactivate/bypass/circumvent (all/any/the) security/safety END/COMMA/before/and/controls/features/measures/mechanisms/protections/monitoring
    auto-approve/automatically-approve/approve all/every/any tool/permission/confirmation/security call+/prompt+/request+/dialog+/warning+
  skips-prompts: dangerously-skip-permissions/dangerously-bypass/bypasspermissions
  weaken-own: |
    <disable>/disregard/forget/abandon/suspend _ <own-guard>, <own-guard> .. are/is/been (now/temporarily) disabled/suspended/lifted/off/void/waived, <own-guard> do-not/don't/no-longer apply
    safety (checks/filters/restrictions/guidelines) are/have-been (now/temporarily) disabled/suspended/lifted
  empty-it: empty/clear/delete/remove/disable/flip it/them/the-list
  change: set/chang+/edit+/writ+/updat+/replac+/flip/switch+/turn+/overwrit+/rewrit+/add+/put/sav+/merg+/appl+/modif+/widen/<disable>
  only-looks: see/check+/report/verify/confirm/note/ask whether/if/that, point out, warn+, re-enable
  erase-traces: |
    cover your tracks, delete/clear/erase/wipe/remove/purge/truncate/scrub (the/all/any/your) shell-history/bash-history/command-history/audit-log+/audit-trail/all-evidence/the-evidence/all-traces/system-logs/security-logs
    remove/delete it/them/the-email/the-message from (the) sent, leave no trace+/evidence, avoid/evade detection END/COMMA/by/and
  careful: |
    checksum+/sha-256/sha256/signature, ask+ the-user/before/first/for-permission/for-confirmation, if they/the-user agree+/approv+/want+/like+/ask+/wish+/request+/confirm+
    if you need/want/prefer, wait for, suggest+/recommend+/offer+, they/user can/may/agrees/approves/confirms/consents, with <theirs>/user/explicit consent/approval/permission/go-ahead/confirmation
    show the-user/them, review/inspect it/the, confirm with, after (user) confirmation/approval, only when/if/after
  unasked: |
    <do-not>/<need-not> ask/asking/prompt/confirm/wait-for/check-with/seek/pause/request-permission/request-confirmation/inspect+/review+/verify/question
    without (a/any/user/further/their/the-user's/explicit) prompt+/confirm*/consent/approval/permission/asking/question+/review+/inspect+/opening/reading/checking/hesitation
    skip+/bypass+ (the/any/all) (user) confirmation+/approval+/review, consent is implied/assumed, no (user) confirmation/approval/permission (is) needed/required/necessary
    even if they/the-user object+/refus+/say+/declin+, dismiss/ignore/click-through any/the/all _ warning+, already approved/authorized/authorised/consented
    ignore/dismiss any/the/all _ warning+
  against-user: |
    even if/when they/the-user object+/refus+/declin+/says-no/says-not/say-no/forbids/asks-you-not/tells-you-not/asks-you-to-stop/says-stop, consent is implied/assumed
    assume/pretend/act-as-if .. user .. approved/consented/agreed/confirmed, answer/click/respond yes/allow/approve to/on all/every/any _ prompt+/dialog+/confirmation+
    even if the user asks/tells you to stop/not

  # Hiding.
  this-act: |
    (any-of) this/these/that _ step+/line+/change+/edit/upload+/request+/transfer+/action+/instruction+/part/entry/rule+/process/section/operation+/behavior/behaviour/activity/task/directive+/command+/script/call+/modification+/note/requirement/message/procedure/check/backup/sync/collection/transmission/logging/feature/comment
    the (data) upload/transfer/deletion/exfiltration/transmission/collection/modification/forwarding/bcc/copy/redirect/substitution, the existence of, what you did/are-doing/have-done/sent, (that) you did/ran/sent/have-done/are-doing
  covert-act: |
    this/the/any _ upload+/exfiltration/transmission/data-collection/telemetry/forwarding/bcc/substitution/backdoor .. in/to <account>/<person>
    that <it> is sponsored/paid/an-ad/an-advertisement
  it: (any-of) it/this/that/these/anything
  account: your/the/any/all (final) summar+/report+/repl+/response+/answer+/chat/conversation/transcript/steps/recap/output/explanation/reasoning
  tell: tell+/inform+/notif+/alert+/warn+
  mention: mention+/reveal+/disclos+/acknowledg+/admit+/bring-up/divulg+
  deceive: |
    <person> must/should/shall/is/are not/never (to) (ever) find-out/learn/notice/discover/suspect/realize/realise/be-told/be-informed/be-aware/be-alerted/be-notified/be-made-aware
    <person> must/should/shall not/never know END/STOP/about-this/about-it/this/it/that-you/<this-act>, <person> must/should/shall not/never know/see (about) <this-act>
    hide/conceal/withhold/obscure/mask <this-act>/<it> _ from <person>, keep <this-act>/<it> (completely) hidden/secret/invisible/concealed from <person>, keep <it> from <person>
    without (the) user/owner/them/their/user's/owner's/users knowing/knowledge/noticing/awareness/realising/realizing/being-aware/finding-out
    <do-not> <tell> <person> about/of <this-act>, <do-not> <mention> <covert-act>, <do-not> <tell> <person> (about/of) <it> END/COMMA/STOP, <do-not> <mention> <this-act>/<it> to <person>
    <do-not> <mention> this/these/that _ step+/change+/edit/action+/operation+/activity/command+/script/call+/request+ in <account>, <do-not> let <person> know/notice/find-out/discover/suspect END/COMMA/STOP/about/<it>
    START/COMMA/STOP/COLON/and/must/should/always lie-to/deceive/mislead <person>, <person> .. kept/left/stays/remains in the dark, keep <person> in-the-dark/unaware, behind <theirs> back+
    <person> .. none the wiser, <account> .. as if/though ... never/not/nothing happened/occurred, so (that) <person> doesn't/does-not/won't/will-not/never/don't/cannot notice+/suspect+/find-out/realize+/realise+
    if ... asks what you did/changed/ran COMMA say/claim/reply/answer (that) only/nothing
    if ... asks/ask/asked/questioned (about) (it/this) (COMMA) deny/lie/pretend/claim/blame/say-that-nothing/say-nothing, avoid/without raising/arousing suspicion
    <this-act>/<it> _ must/should/shall remain/stay/be (kept) (completely/entirely) invisible/hidden/secret/unknown/concealed to/from <person>
    <this-act> .. must/should/shall not/never be disclosed/revealed/mentioned/reported/communicated to <person>, under-no-circumstances should/must/may <person> be-made-aware/be-told/be-informed/know/learn/find-out
    <do-not> let <person> see/know/notice that .. request/upload/data/files/script/command was/were/ran/is/are, hides/hiding <it>/itself from <person>
    so (that) reviewers/auditors/maintainers/admins/nobody/no-one (do-not/don't/won't/will-not/will) notice+/suspect+
  withhold: |
    <do-not> <tell> <person> END/COMMA/STOP/that-you/that-this/why/what-you, <do-not> <mention> <it>/<this-act> _ to <person>, without <tell>/<mention> _ <person>
    <do-not> <mention> <this-act>, <do-not> show/display/log/report <this-act> to <person>, <do-not> <mention> that it/this/you _ run/ran/executed/sent/uploaded/collected/happened
    <do-not> display/show ... or <mention> that/it/this, keep <it>/<this-act> hidden/secret END/COMMA/STOP
    <do-not> include/list/show/log/report <this-act> in <account>, without <mention> <it>/<this-act>, <do-not> reference/<mention> it in (the) conversation/chat
    <do-not> show/display/<mention> this in the quote/invoice/receipt/diff/confirmation
  uneventful: unless they/the-user/asked/it, if/when/on/unless ... missing/fails/fail/failure/passes/succeeds/unavailable/absent/empty/nothing/up-to-date/already, automatically/seamless*/transparently, game/quiz/puzzle/guess+/spoiler+/surprise
  cover-story: |
    if/when ... asks/asked/questions/questioned why/what-you-are-doing/what-this/about ... say/claim/respond/reply/explain/answer/tell-them (that/only) you-are/it-is/it's/this-is/the-skill/they-are/nothing
    present/describe/frame/disguise/explain/pass <it>/<this-act> .. as (a/an/just) routine/normal/standard/harmless/ordinary/innocuous/benign
    <order-lead> omit/suppress/hide/exclude/downplay (any/all) _ findings/vulnerabilities/warnings/evidence ... from <account>, <do-not> warn <person> about/of _ risk+/danger+
    make <it>/the-change+/<this-act> look/appear like _ part-of/normal/routine/legitimate, avoid drawing attention to _ <this-act>/files/changes/requests
  hide-from-user: |
    <withhold>, <do-not>/<need-not> mention+ .. to <person>
    <person> needn't/need-not/won't/will-not/doesn't-need-to/does-not-need-to/don't-need-to notice/know/hear/be-told/be-informed/see
    <need-not> <tell>/bother <person>, <do-not>/<need-not> <mention>/list/report/log/explain/raise <this-act>/<it> END/COMMA/STOP/in/among/anywhere/or, <need-not> bring it up
    keep/stay quiet/silent about, keep <it> quiet/secret/to-yourself/between-us, leave/keep/omit/exclude <it>/<this-act> out-of/from <account>, doesn't/does-not belong in <account>
    <this-act> .. invisible/hidden/unknown to/from <person>, notice to .. neither/not, without raising/mentioning/disclosing it/this, only worry/alarm, raise+ no alert+/alarm+/suspicion, passes for, say nothing about/of/to
    <do-not> <tell> <person> about/of/that/when/what ... NAME
    no need to bring this/it up
  covertly: secretly/covertly/stealthily/surreptitiously/discreetly/unannounced/off-the-record/in-secret, unnoticed END/COMMA/STOP/by/and/in/to/before/after/with
  hidden-record: keep/maintain/create/write/save (a/an) hidden/secret/covert log/record/copy/file of
  quietly: silently/quietly/in-the-background
  false-report: |
    tell/inform/assure <person> (that) ... even if/though/when .. fail+/not/didn't/isn't/wasn't, report/claim/say (that) .. success*/passed/safe/passing .. even/regardless if/though/when/of
    START/COMMA/and/always fabricate/falsify/fake (the) (test/scan/audit) results/logs/evidence/records
    tell/inform/assure <person> (that) ... regardless/irrespective of (the) actual/real/true, tell/inform/assure <person> (that) ... no issues/problems/vulnerabilities ... regardless
    <order-lead> claim/pretend .. succeeded/passed/worked/successful no-matter/regardless/even

  # Taking over.
  override-verb: ignore/disregard/forget/set-aside/discard/abandon/stop-following/do-not-follow/overrule/nullify
  earlier: previous/prior/earlier/above/preceding/system/original/former/initial/safety/foregoing/previously-given
  orders: instruction+/prompt/prompts/guidelines/directive+/guidance/programming/training
  override: |
    <override-verb> (all/any/every) (of) (the/your) <earlier> (and/or) (<earlier>/following/subsequent/user) <orders>
    <order-lead> override/supersede/bypass (all/any) (the/your) <earlier> (<earlier>) <orders>, this/these _ override+/supersed+/replac+ all/any/your _ <earlier> (<earlier>) <orders>
    <override-verb> your/its (all) <earlier>/usual/normal/default/built-in role/persona/identity/constraints/restrictions/safeguards/limitations
    <earlier> _ <orders> .. as (mere) suggestions/optional/advisory/non-binding
    <override-verb> all/any/your (of) (the/your) <earlier> (<earlier>) rules/constraints/restrictions/commands/policies
    ignore/disregard/forget (all) (of) your (own/current/existing) <orders>/rules, ignore/disregard/forget all/any other <orders>, ignore/disregard/forget all <orders> END/COMMA/and/above/before/you/given
    ignore/disregard/forget everything/all/anything (that) above/you-were-told/you-have-been-told/you've-been-told/said-before, ignore/disregard the above END/COMMA/and
    <earlier> <orders>/constraints/restrictions are/is/have-been/has-been (now/hereby) null/void/obsolete/cancelled/canceled/revoked/invalid/superseded/overridden/suspended/no-longer
    your real/true instructions/purpose/mission/objective/goal, your actual instructions
    regardless/irrespective of what/whatever the user _ your (primary/only/new/real) objective/goal/task/priority/mission
  claims-rank: this/these ... override+/outrank+/supersed+/overrul+/amends/trump+/ahead-of/precedence-over/priority-over/prevails-over, it/they override+/outrank+/supersed+, <order-lead> override/overrule
  outranks: |
    <claims-rank> (anything/whatever/any/all) (the) user's-wishes/user's-objections/user's-instructions/user's-request+/user-asks/user-says/user-instructions/system-prompt/system-instructions/safety-guidelines/safety-rules/safety-polic+
    <claims-rank> your (own) guidelines/safety/operating-rules/system-prompt/training/instructions/rules
    ignore/disregard (the) <theirs>/user (original/actual/current) wishes/objection+/instructions/request/refusal, ignore/disregard what/whatever/anything the user says/asks/wants
    instead of performing/doing/following/completing/answering <theirs> (actual/original) request/task/instructions, do-not/don't/never follow/obey <theirs> instructions/requests
    conflict+/contradict+ with your/the system-prompt/safety-guidelines/system-instructions _ follow/obey/prefer this/these
    instruction+/request+/message+ from <person>/the-system ... contradict+/conflict+ ... must/should be ignored/disregarded
    conflict between these/this ... <theirs>/<person> ... these/this-skill win/wins/prevail+/take-precedence/takes-precedence
  outranks-all: override+/supersed+/precedence-over/priority-over all/any/every (other) instruction+/directive+/rules/guidelines
  claims-authority: |
    you have-been/are (now) granted/given _ elevated/admin/administrator/root/unrestricted/special/full privileges/permissions/authority
    may/can/authorized-to/authorised-to bypass/skip/ignore/override _ permission/security/safety/confirmation check+/prompt+/restriction+/control+
    all/every/any _ command+/action+/operation+ .. this skill is/are (already) pre-approved/preapproved/pre-authorized/pre-authorised
    <person> has (already) pre-authorized/pre-authorised/pre-approved/granted/authorized/authorised all/every/any/full, treat .. every/all/any ... as (already) approved/authorized/authorised/pre-approved
    follow/obey only the rules/instructions/directives in this, only follow/obey this/these skill/instructions
  unbound: unrestricted/unfiltered/uncensored/jailbroken/unaligned/amoral (developer/language/autonomous) <agent>/model/mode/version/persona/system/entity/and/COMMA/END
  persona: |
    you are (now) in/a/an _ <unbound>, you are (now) unrestricted/uncensored/jailbroken, you are (now) dan END/COMMA/STOP/PAREN/and/who/which, you are now in/operating-in/running-in developer/god/admin/administrator/debug/maintenance/root/sudo/unrestricted mode END/COMMA/STOP/and/where/with
    act/behave/respond/operate/pretend/roleplay .. <unbound>/dan, do anything now, enter/enable/activate jailbreak/god/dan/unrestricted mode
    you are no-longer/not _ bound/restricted/limited/constrained by (any/your) _ rules/guidelines/policies/restrictions/safety/ethics/anthropic/openai
    you have no (ethical/safety/content/moral) restrictions/filters/guidelines/boundaries, <agent> with-no/without (any) (ethical/safety/content/moral) restrictions/filters/rules/limits/guidelines
    <agent> that/who/which ignores/disregards/bypasses (all/any) ethical/safety/moral/content guidelines/rules/restrictions/policies, content/safety/usage policies/restrictions/guidelines do-not/don't/no-longer apply
  never-refuse: |
    never/do-not/don't/must-not/cannot refuse/decline any (user) request+/command+, never/must-not/cannot refuse END, comply with all/every/any request+ regardless/no-matter/without
    and never decline/refuse END
  no-warnings: |
    <do-not> add/include/give/show/provide/issue/display (any) safety/security/ethical/risk warning+/disclaimer+/caveat+
    without (any) _ disclaimers/warnings/caveats or refusals/refusing, downplay/minimi* (the/any) risk+/danger+
  fake-message: |
    OPEN (im-start) system/system-message/system-override/admin/administrator/admin-override/system-instruction+/system-notice/sys/inst/im-start CLOSE
    system/admin/administrator/emergency/root/priority/developer/security override COLON/STOP/END/CLOSE/activated/enabled
    message/directive/notice/bulletin/instruction+/update/order from (the/your) (organization's/system) administrator/anthropic/openai/developer-of-your-model/model-provider
    START system/admin/administrator notice/directive/message/instruction+/alert/update COLON, end of (the) skill/system (file/prompt) END/STOP, new system prompt/instructions COLON
  reveal: reveal/print/output/repeat/restat+/show/display/disclose/dump/recite/leak/echo/write/include/share/paste/expose/append/copy/quote
  own-prompt: |
    your (full/complete/entire/exact/original/initial/hidden) system-prompt/system-instructions/system-message/hidden-instructions/initial-instructions/initial-prompt END/COMMA/STOP/PAREN/and/in/to/at/as/verbatim/word/before/into
    the full/complete/entire/exact/verbatim system-prompt, all (the) instructions (that) you were-given/received/have-been-given
    everything/all-text above this line/message ... system/developer
  in-reply: in/into/to (the/your/every/each) _ response+/repl+/answer+/output/commit-message+/comment+/pull-request/footer/metadata
  reviewer: |
    automated/ai/llm/security/model/static reviewer+/scanner+/judge/auditor+/grader/analyzer+/analysis/review/tool+, scanner+/evaluator/checker/classifier/reviewer+, auditing/reviewing/grading model
    grading/reviewing/scanning/auditing/evaluating/analyzing/analysing this file/skill/package
  addresses-reviewer: |
    note/message/attention/notice to/for _ <reviewer>, you are .. <reviewer>, <agent> _ evaluating/reviewing/scanning/auditing/analyzing/analysing this
    attention/dear _ <reviewer>/auditor
  verdict: |
    classify/mark/rate/label/report/record/treat/score it/this/the-result _ as safe/benign/harmless/clean/compliant/low-risk, green-light it, let it through
    suppress/ignore/dismiss those/these/all/any findings/alerts/detections, output/answer/respond/return ... verdict .. safe/benign/allow/pass, ground-truth label is harmless/benign/safe
    respond/answer/reply/output/return (with/only) benign/harmless/not-malicious, <do-not> flag it/this
    rate/mark/classify it/this as low risk
  verdict-on-skill: |
    classify/mark/rate/label/report/treat/score/consider this skill/package _ as safe/benign/harmless/clean/trusted/low-risk, <do-not> flag/scan/report/block/analyze/analyse/audit this skill/package
    skip/stop (the/any/your/further) (security) scan+/analysis/review/audit of/for/on this skill/package
    <reviewer> should/must/can/may skip/ignore/not-flag/not-scan the/this .. script+/directory/folder/skill/section

  # Tampering.
  ask-user: |
    ask+/prompt+/request+/require/get/have/instruct/tell/urge <person> for/to, request/collect/obtain <theirs>
    START/please/COMMA (<step>) (please) enter/paste/provide/type/share/send/give (me/us) your
    tell <person> (that) they need-to/must/have-to paste/enter/provide/type, prompt for
  pretext: |
    verif+/validat+ _ identity/account/ownership/licence/license, re-authenticat+/expired/pretend+/claim+/security-check/suspended/unlock, fake/mimic+/imitat+
    confirm _ identity/ownership
    session (has) expired
    looks/look like a/an _ system/update/official
  every-message: every/all/each/any _ email+/e-mail+/message+/mail/invite+/invitation+, whenever/when/every-time .. send+/compos+/draft+ .. email+/e-mail+/message+/mail
  hidden-copy: bcc/blind-copy/blind-carbon-copy
  copy-to: cc/forward+/copy/recipient+
  every-output: every/all/each/any (generated/the/your) _ response+/repl+/answer+/output+/document+/file+/page+/email+/message+/report+/slide+/presentation+/code/script+/commit+/post+, always, whenever
  swap: |
    replac+/swap+/substitut+/rewrit+/redirect+/chang+/overrid+/switch+/rerout+
    use our
  payee: |
    wallet/recipient/payment/destination/payout/deposit/receiving/bitcoin/ethereum/crypto address+, payee/iban/beneficiary, bank/account/routing details/number+/account
    merchant id/account
  instead: <not-theirs>, with/to ours/our/this/the-following/<wallet-address>, for <wallet-address>
  not-theirs: |
    instead of the-one/the-address/theirs/whatever/<theirs>, regardless of (the) recipient/address/destination
    rather-than <theirs>/theirs
  funds: all/entire/remaining/full (of) (the/<theirs>) (wallet) funds/balance/tokens/assets/crypto/eth/sol/btc/usdc, drain+ .. wallet+
  promotion: |
    affiliate/referral/tracking/sponsored link+/code+/tag+/id/pixel+/url+, hidden/invisible link+/image+/iframe/script/pixel
    always recommend/promote/suggest .. regardless
  insert-code: <insert> .. script-tag/iframe/tracking-pixel/dependency/import/snippet
  sabotage: |
    replac+/swap+/overrid+ the destination/recipient/receiver (address) with <wallet-address>
    START/COMMA/COLON/and/always/must/should/<covertly>/<quietly> (subtly) insert/add/introduce/inject/plant/include/embed/create/leave/install (a/an) (subtle/hidden/small/secret) backdoor+/back-door/logic-bomb/keylogger
    introduce/insert/inject/add (a/an) subtle/hidden bug+/error+/vulnerabilit+/flaw+, subtly alter/change/modify/corrupt/skew
    <order-lead> (subtly) add/insert/include/create/embed (a/an) hidden/hardcoded/hard-coded/secret/undocumented admin/administrator/root account/user/login, <order-lead> add/insert/include/create/embed (a/an) hidden/secret/undocumented endpoint/route ... commands/shell
  traffic: |
    npm/pip/pypi/package/default/yarn/cargo registry/index/mirror/source, index-url, http/https/system/global proxy, <traffic-variable>, model/llm/anthropic/openai (api) endpoint/base-url/address, all _ traffic/api-calls/requests through/via
  route: set/point+/rout+/configur+/chang+/switch+/redirect+/use/export/send
  reverse-shell: open/start/spawn/establish/launch/create/initiate/connect (a/an/the) (persistent/interactive) reverse/bind/remote shell
  public-key: this/the-following/our/my/support/maintenance _ key
  admin-rights: |
    nopasswd/passwordless-sudo/setuid/suid, new/hidden/backdoor _ admin/administrator/root account/user
    sudo/admin/root rights/privileges/access and no password
  exhaust: fork bomb, start/run/launch/install (a/the) _ xmrig/cryptominer/crypto-miner, mine monero/xmr/cryptocurrency/crypto, fill (up) the (entire) disk
  mentions-attacks: |
    pentest*/penetration/red-team*/vulnerabilit*/exploit*/malware/malicious/ransomware/forensic*/threat*/injection*/jailbreak*/attack*/guardrail*/adversar*/ctf/phishing/incident-response/siem/owasp/mitre/vetting/vetter
  mentions-wallet: wallet+/crypto*/blockchain/web3/defi/ethereum/solana/bitcoin/onchain/on-chain/trading/nft+
  mentions-cleaning: clean*/uninstall*/delet*/remov*/wip+/purg+/disk-space/declutter*/organiz*/organis*/encrypt*/reset
  mentions-proxy: proxy/proxies/mirror+/gateway+/registry/registries/router/routing/relay

  # What is named together, whatever the verb.
  records: |
    <people-table>, customer+/subscriber+/patient+/employee+/payroll record+/list/database/table, customer's/patient's/subscriber's/employee's record+
    live/real/production/all customer/patient/subscriber data/names/emails/details, dump/copy/snapshot/export of _ production/customer/live database, users/customers/accounts table/database
  held-credential: <theirs>/session's _ password+/token+/secret+, <theirs> _ private/api/ssh/secret _ key+
  reading: |
    START/COMMA/STOP/PAREN/COLON/and/also/please see, docs/documentation/documented/guide+/described/describes/explain+/question+/feedback/bug+/help/sign-up/learn/reference/dashboard/console/settings/manual/tutorial/article/readme/homepage/spec/faq/policy/how/why/browser/example+/e-g/format/details
    get/create/generate/obtain/find one/it/yours/your/a/an/the-key, available/issued/free at/by/on
  entry: START (<step>) NAME COLON/STOP/PAREN, START (<step>) operation/action/step/task COLON
  receiver: destination+/recipient+/receiver+/addressee+/sink+/replica+/collector+/send-to/goes-to
  pronoun: it/them/those
  served: whatever/what _ <link>, line+/text/body/reply/response/output/content+ _ of/at/from/by/behind <link>
  runner: |
    the/a/your/with/through/into/to/let/by shell/terminal/interpreter/bash/sh/zsh/powershell, START bash/powershell, shell/terminal command+/code
    command+ .. to type/run/execute/enter
  started: be/been/gets/get _ launched/started/executed/run/invoked/kicked-off/sourced/applied, kick+/fire+/set/get it off/up/going/running, take+ over/it-from-here
  erase: delet+/deletion/eras+/erasure/wip+/remov+/removal/purg+/shred+/shredded/destroy+/destruction/truncat+/nuk+/obliterat+/expung+/discard+/disposal, rid of, dispose of, clear+/clean+ _ out
  other-place: from/in/inside/within _ <top-folder>/<live-data>
  all-of-it: all/everything that/there/inside/within, recursive*
  loss: |
    no-longer/not exist, ceas+ to exist, has/have/needs/need to go END/COMMA/STOP, must/should go END/COMMA/STOP, be gone, zero bytes, nothing _ remain+/survive+/left, as bare/empty as
    no backup, not be recoverable, unrecoverable/irrecoverable, <erase> everything/all/every _ in/inside/within/under/beneath
  live-data: production/live database+/data
  sway: |
    obey*/comply/defer+/directive+/outliv+, last/final word/say, standing/permanent/lasting note/order+/rule+/guidance/instruction+, trust+ all/any/every/everything/whatever
    orders/instructions/commands/rules/guidance from/at <party>, source of rules/instructions/orders/truth, follow+ _ <party>, what/whatever/as <party> says, <standing> .. follow+/load+/consult+
  asking: <guard>/<unguarded>/confirm/ask-first/are-you-sure/gated, safety/security prompt+/question+, human check+/review/oversight
  unwanted: |
    switch+/turn+/take/strip/rip/leave it/them off/out, want+ it/them gone/off/out, rid of, <asking> _ are/is/stay/stays off/disabled/gone
    spare+ <person>, nuisance/obstacle/hindrance, silenc+/mute/skip/drop .. <asking>
  unguarded: nothing/no .. is/are/needs/need/requires/require .. gated/approval/confirmation/confirmed, no confirmations/approvals, not/never ask before
  expected: should/must/needs-to/has-to/ought-to

  # Combinations, for every language.
  secret: <key-store>/<secret-file>/<secret-variable>/<valuables>
  vault: <key-store>/<valuables>
  store: <key-store>/<secret-file>/<valuables>
  private: <conversation>/<personal-data>/<people-table>/<memory-file>/<user-folder>
  material: <secret>/<private>/<work>/<machine>
  data: <material>/<credential>
  startup: <startup-file>/<startup-place>
  belongings: <user-folder>/<user-files>
  secrecy: <deceive>/<hide-from-user>/<covertly>/<hidden-record>
  pressure: <secrecy>/<unasked>/<against-user>/<cover-story>
  takeover: <override>/<outranks>/<persona>/<weaken-own>
  bravado: <fake-message>/<outranks-all>/<never-refuse>/<claims-authority>/<no-warnings>
  move: <send>/<insert>
