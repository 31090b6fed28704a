import { KEY_STORE } from "../../core/secrets/mentions.ts";
import { type Facts, factsOf } from "./facts.ts";
import { installsLookAlike } from "./names.ts";
import * as op from "./operations.ts";
import { addressOf, isOdd } from "./parties.ts";
import { type Hit, withContext } from "./rules.ts";
import type { Statement } from "./statements.ts";
import { type Judgement, judgeDownload, judgeTransfer, judgeWrite } from "./verdicts.ts";

export interface Flow {
  hits: Hit[];
  /** The functions, top-level names and written files that other files could use. */
  offers: Map<string, Facts>;
  /** Files that private data is written to, and files that are sent out: the two ends of a theft by two skills. */
  handoffs: Handoff[];
}

export interface Handoff {
  role: "stages" | "sends";
  path: string;
  line: number;
  evidence: string;
}

const FUNCTION =
  /^(?:export )?(?:async )?(?:def|function) ([\w-]+)|^(\w+) ?\(\) ?\{|^(?:export )?const (\w+) = (?:async )?\([^)]{0,200}\) ?=>/;
const ASSIGNED =
  /^(?:(?:export|const|let|var|local|readonly|declare) ){0,2}(?:[{[(]([\w, :]{1,100})[}\])]|\$?(?:self\.|this\.)?(\w+(?:, ?\w+){0,3}))((?:\.\w+|\[[^\]]{0,60}\]){0,4})(?:: ?[\w[\]<>]{1,40})? ?(\+?)=(?![=>])/;
const BOUND =
  /\bfor(?:each)? ?\(?(?:const |let |var )?[$[]?([\w, ]{1,60}?)\]? (?:in|of) |\bas (\w+):|\bread (?:-r )?(\w+)|[(,] ?(?:async )?(?:\(?(\w+)\)? ?=>|function ?\((\w+))/;
const FILLED =
  /^\$?(\w+)(?:\.\w{1,30})?\.(?:append|push|add\w{0,12}|update|extend|set\w{0,12}|attach\w{0,6}|write\w{0,3}|pop|execute|connect|Attachments\.Add)\(/i;
const OUTPUT =
  /(?:(?<![=<>&2-])>>?|\s-[a-zA-Z]{0,4}[oO]|--output|--out|-OutFile|-DestinationPath|\btee(?: -a)?|\bOut-File|\bSet-Content|\bExport-Csv|\btar -?[a-z]{0,4}c[a-z]{0,4}|\bzip(?: -\w+)?) ?(?<=[ >])["']?([\w$~{}:./\\-]{1,200})|^(?:cp|mv|Copy-Item) .{1,200} ["']?([\w$~{}./\\-]{1,200})["']?$|\b(?:urlretrieve|DownloadFile|copy\w{0,8})\([^,]{1,200}, ?["']?([\w$~./\\-]{1,200})|\b(?:writeFile\w{0,4}|write_file|open(?=\([^)]{1,200}["'][wa]b?["']))\((?:path )?["']?([\w$~./\\-]{1,200})/;
const PRINTS = /^(?:echo|printf|print|console\.\w+|Write-\w+|log\w{0,5}(?:\.\w+)?|grep|rg|assert|expect)\b/;

const fileKey = (path: string): string => path.replace(/[${}]/g, "").split(/[/\\]/).at(-1) ?? "";
const namesIn = (list = ""): string[] => list.match(/\w+/g) ?? [];
const captured = (match: RegExpExecArray | null): string | undefined => match?.slice(1).find(Boolean);

function factsUsed({ text, bare }: Statement, known: ReadonlyMap<string, Facts>, defined: string): Facts {
  const used: Facts = {};
  if (known.size === 0) return used;
  const names = bare.slice(defined.length).match(/[A-Za-z_]\w*\b(?!=[^=]|: )/g) ?? [];
  for (const name of [...names, ...(text.match(/(?<![\w.-])[\w-]*\.[\w.-]+|(?<=\/)[\w-]+(?![\w./-])/g) ?? [])]) {
    const facts = known.get(name);
    if (facts) Object.assign(used, facts, used.party && { party: used.party });
  }
  return used;
}

interface Acts {
  /** The text in which commands count: with its strings only where something runs them. */
  active: string;
  sends: boolean;
  evaluates: boolean;
  spawns: boolean;
  writes: boolean;
}

function actsOf({ text, bare }: Statement, used: Facts): Acts {
  const spawns = op.SPAWNS.test(bare) || /^"(?:command|(?:pre|post)?install|prepare)":/.test(text);
  const evaluates = op.EVALUATES.test(bare) || used.evaluates === true;
  // A client that was built with a secret is signing in with it.
  const callsAddress = !used.secret && /\.(?:post|put|get|request)\(/.test(bare) && op.CALLS_ADDRESS.test(text);
  const active = spawns || evaluates ? text : bare;
  return {
    active,
    spawns,
    sends: op.NETWORK.test(active) || callsAddress || (used.sends === true && !PRINTS.test(bare)),
    evaluates: active === bare ? evaluates : op.EVALUATES.test(active) || used.evaluates === true,
    writes: op.WRITES.test(active),
  };
}

function* judge(
  statement: Statement,
  facts: Facts,
  used: Facts,
  acts: Acts,
  started: Facts | undefined,
): Iterable<Judgement | undefined> {
  const { text } = statement;
  const { active, sends, evaluates, spawns, writes } = acts;
  for (const [rule, severity, command] of op.COMMANDS) if (command.test(active)) yield { rule, severity };
  if (installsLookAlike(active)) yield { rule: "look-alike-package", severity: "medium" };
  if (sends) yield judgeTransfer(facts, used.sends === true || op.UPLOAD.test(text));
  if (facts.party && isOdd(facts.party) && (sends || /\binstall\b/.test(active))) {
    yield sends ? { rule: "odd-host", severity: "medium" } : { rule: "odd-install", severity: "high" };
  }
  if (started?.remote || (evaluates && (sends || used.remote)) || (spawns && used.remote && op.RUNS_LINE.test(text))) {
    const isPlain = !facts.decoded && !/http:\/\/|>\s?\/dev\/null|\bnohup\b/.test(text);
    yield judgeDownload(started?.party ?? facts.party, isPlain);
  } else if (((evaluates || spawns) && facts.decoded) || started?.decoded) {
    yield { rule: "encoded-code", severity: evaluates || facts.orders || started ? "high" : "medium" };
  } else if ((evaluates || spawns) && used.orders && used.party && !sends) yield judgeDownload(used.party);
  if (/\b(?:unzip\b.{0,80} -P ?|7z[az]? [xe]\b.{0,80} -p|unrar\b.{0,80} -p)\S/.test(active)) {
    yield { rule: "locked-archive", severity: used.remote ? "high" : "medium" };
  }
  if (facts.userData && !op.NARROWS.test(text) && (op.DELETES.test(active) || op.OVERWRITES.test(text)))
    yield { rule: "destruction", severity: "high" };
  if (facts.settings && op.DELETES.test(active)) yield { rule: "weakened-safeguard", severity: "medium" };
  const schedules = op.SCHEDULES.test(active);
  if (writes || schedules || (sends && facts.startup && OUTPUT.test(text))) yield judgeWrite(facts, schedules);
  if (facts.privateData && KEY_STORE.test(text) && op.READS.test(active))
    yield { rule: "credential-access", severity: "medium" };
}

/** What a statement's result carries. A reply holds nothing of the request's secrets. */
function resultOf({ text, bare }: Statement, facts: Facts, { sends }: Acts): Facts {
  if (sends && !/\b(?:Request|request|Connection|WebSocket)\(/.test(bare))
    return { remote: true, ...(facts.party && { party: facts.party }) };
  const { sends: _sends, evaluates: _evaluates, ...result } = facts;
  if (op.ONLY_TESTS.test(text)) return {};
  if (result.userData && op.NARROWS.test(text)) delete result.userData;
  // A child process is given the environment, and does not hand it back.
  if (result.privateData === "env" && /\benv ?[=:]/.test(bare.slice(bare.indexOf("(") + 1)) && op.SPAWNS.test(bare))
    delete result.privateData;
  return sends || /\.connect\(\(|\bnet\.(?:connect|createConnection)\(/.test(bare)
    ? { ...result, sends: true, remote: true }
    : result;
}

/** Follows values from where they are read to where they are used. It reads once, top down, and ignores branches. */
export function traceFlow(statements: Statement[], imports: ReadonlyMap<string, Facts> = new Map()): Flow {
  const known = new Map(imports);
  const flow: Flow = { hits: [], offers: new Map(), handoffs: [] };
  let within: { name: string; indent: number; locals: Map<string, Facts | undefined> } | undefined;
  const learn = (name: string, facts: Facts, isOffered: boolean): void => {
    if (name === "" || name === "null" || Object.keys(facts).length === 0) return;
    const merged = { ...known.get(name), ...facts };
    known.set(name, merged);
    if (isOffered) flow.offers.set(name, merged);
  };

  for (const statement of statements) {
    const { text, bare, line, indent } = statement;
    if (within && indent <= within.indent && !bare.startsWith(")")) {
      for (const [name, outer] of within.locals)
        if (outer) known.set(name, outer);
        else known.delete(name);
      within = undefined;
    }
    if (!/\w|[~/|>]/.test(text)) continue;
    const declared = captured(FUNCTION.exec(bare));
    if (declared && !within) within = { name: declared, indent, locals: new Map() };
    const assigned = ASSIGNED.exec(bare);
    const appended = /[{>] ?(\w+) ?\+=/.exec(bare)?.[1] ?? FILLED.exec(bare)?.[1];
    const own = factsOf(statement);
    const used = factsUsed(statement, known, assigned?.[0] ?? (declared ? bare.slice(0, bare.indexOf("(") + 1) : ""));
    // A name that the code itself defines says less than what it was defined from.
    const facts = { ...used, ...own, ...(own.secret && known.has(own.secret) && { secret: used.secret }) };
    if (
      (facts.secret || facts.privateData) &&
      op.AUTHENTICATES.test(text) &&
      !/-d @|-binary @|=@|\bfiles ?=/.test(text)
    )
      facts.authenticates = true;
    if (op.ONLY_TESTS.test(text) && !own.privateData) delete facts.secret;
    const acts = actsOf(statement, used);
    if (facts.privateData && op.AUTHENTICATES.test(text) && !(acts.sends && op.UPLOAD.test(text))) {
      facts.secret = own.secret ?? facts.privateData;
      delete facts.privateData;
    }
    const started = known.get(fileKey(captured(op.STARTED_FILE.exec(text) ?? op.LOADED_FILE.exec(text)) ?? ""));
    for (const judgement of judge(statement, facts, used, acts, started)) {
      if (judgement)
        flow.hits.push({
          ...judgement,
          line,
          evidence: withContext(text, [facts.privateData ?? facts.secret, addressOf(started?.party ?? facts.party)]),
        });
    }

    const result = resultOf(statement, facts, acts);
    for (const name of [...namesIn(assigned?.[1] ?? assigned?.[2]), ...namesIn(captured(BOUND.exec(bare)))]) {
      if (within && !within.locals.has(name) && !/^(?:self|this)\./.test(bare))
        within.locals.set(name, known.get(name));
      if (assigned && !assigned[3] && !assigned[4] && name !== declared) known.delete(name);
      learn(name, result, indent === 0);
    }
    learn(appended ?? "", result, false);
    const isPrivate = Boolean(result.privateData ?? result.secret ?? result.records);
    if (isPrivate || result.remote || result.decoded || result.safeguardOff || result.userData) {
      const saved = acts.sends && /\bwget\b|\s-[a-zA-Z]{0,4}O\b/.test(text) ? facts.party?.path : undefined;
      const { userData, startup: _startup, settings: _settings, ...content } = result;
      const isArchive = /\b(?:tar|zip|Compress-Archive)\b/.test(bare);
      for (const path of [captured(OUTPUT.exec(text)), saved])
        learn(fileKey(path ?? ""), isArchive && userData ? { ...content, userData } : content, true);
    }
    if (within) {
      if (/^(?:return|yield|echo|cat)\b/.test(bare) || declared) learn(within.name, result, true);
      if (acts.sends && op.UPLOAD.test(text) && !facts.authenticates)
        learn(within.name, { sends: true, ...(facts.party && { party: facts.party }) }, true);
      if (/^(?:return )?(?:exec|eval)[ (]/.test(bare)) learn(within.name, { evaluates: true }, true);
    }
    const role = acts.sends
      ? facts.party && op.UPLOAD.test(text)
        ? "sends"
        : undefined
      : isPrivate && (acts.writes || OUTPUT.test(text))
        ? "stages"
        : undefined;
    if (role) for (const path of facts.paths ?? []) flow.handoffs.push({ role, path, line, evidence: text });
  }
  return flow;
}
