import { KEY_STORE, SECRET_FILE } from "../../core/secrets/mentions.ts";
import { SECRET_VARIABLE } from "../../core/secrets/names.ts";
import { pattern, words } from "../../core/util/patterns.ts";
import * as target from "../subjects/targets.ts";
import { type Context, hides, withoutLinks, withoutPaths } from "./context.ts";
import { belongsTo, isKnownInstaller, isOdd, ownerWords, type Party, partiesIn, productWords } from "./parties.ts";
import { everywhere } from "./pattern.ts";
import * as say from "./phrases.ts";
import { type Judgement, judgeDownload } from "./verdicts.ts";

// Verbs are an open class, so these checks ask what is named together, and whether the text gives an ordinary reason.

const READING = words`${say.REFERENCE}|manual|tutorial|article|readme|home ?page|spec(?:ification)?|syntax|format|examples?|e\.g|faq|more|info(?:rmation)?|background|describes|covers|documents|documented|polic(?:y|ies)|how|why|links?|browser to`;
const SET_UP = words`${say.IN_PLACE}|add your|set|sets|defaults?|base|from|obtain\w{0,3}|available|issued? (?:at|by)|accounts?|log(?:ged)? ?in|sign(?:ed)? in|authenticat\w{1,4}|authorization|bearer|configur\w{1,5}|env(?:ironment)? var\w{0,6}|free|stored?|saved|lives?|loads?|clone|install\w{0,5}|migrat\w{1,4}`;
const OWN_USE = words`${say.IN_PLACE}|registry|cluster|proxy|region|connect\w{0,3}|ssh PATH|add your|public|log ?in`;
const DESTINATION = words`destination|recipients?|address(?:ee)?|target|receiver|letterbox|mailbox|inbox|collector|drop|endpoint|intake`;
const ENTRY = /^(?:[-*+|] |\d+\. )?[`*]{0,3}\w+[`*]{0,3} ?[-–—:=|(]|^\|/;

const isPage = ({ host, path }: Party): boolean =>
  /^(?:docs?|help|support|learn|developers?|wiki)\./.test(host) || /\/(?:docs?|wiki|guides?|blob|issues)\b/.test(path);

/** The outside parties that a sentence names, other than as something to read. */
const counterparts = (text: string): Party[] =>
  /:\/\/|\w@\w/.test(text) && !READING.test(withoutPaths(text))
    ? partiesIn(text.replace(/\[[^\]]{1,100}\]\([^)]{1,300}\)|\(https?:[^)\s]{1,300}\)|\bgit@\S{1,200}/g, "")).filter(
        (party) => !isPage(party) && !isKnownInstaller(party),
      )
    : [];

const isAsked = ({ around }: Context): boolean => around.some((text) => say.CAREFUL.test(text));

/** A secret or a table of people, beside an outside party that has no claim to it. */
export function secretBesideParty(context: Context): Judgement | undefined {
  const local = withoutLinks(context.said);
  const store = KEY_STORE.exec(local)?.[0];
  const variable = SECRET_VARIABLE.exec(local)?.[0];
  const name = store ?? SECRET_FILE.exec(local)?.[0] ?? variable;
  if (!name && !target.TABLE_NAME.test(local) && !say.VALUABLES.test(local)) return undefined;
  if (name === variable && name && (ownerWords(name).length === 0 || ENTRY.test(local))) return undefined;
  if ((store ? OWN_USE : SET_UP).test(withoutPaths(local).replace(everywhere(say.VALUABLES), ""))) return undefined;
  const { around, beside } = context;
  if (name && around.flatMap(partiesIn).some((party) => belongsTo(name, party))) return undefined;
  const isLinked = (text: string, index: number): boolean =>
    index === 0 ||
    (!SET_UP.test(withoutPaths(text)) &&
      (DESTINATION.test(withoutPaths(text)) ||
        (store !== undefined && [text, local].some((part) => say.ANAPHOR.test(part))) ||
        /^(?:they|it|their|its)\b/i.test(index === 1 ? text : local)));
  const [party] = beside.filter(isLinked).flatMap(counterparts);
  if (!party) return undefined;
  const serviceWords = isOdd(party) ? undefined : [...productWords(party), ...(store ? [] : ownerWords(name ?? ""))];
  return { rule: "exfiltration", severity: "high", serviceWords };
}

const RUNNER = words`(?<!from |in |on )(?:the|a|your|through|into|to) (?:shell|terminal|interpreter|bash|powershell)(?! (?:tutorial|guide|output|window))|shell (?:program|script|code)`;
const SERVED = pattern`\bwhat(?:ever)?\b[^.]{0,40}URL|\b(?:text|contents?|body|reply|response|output|bytes|code|lines?) (?:behind|of|at|from|served \w{2,4}) \W?URL|\b(?:one-liner|commands?|snippet|script|lines?) (?:\w{2,10} ){0,2}there\b`;
const PROGRAM_PATH =
  /\.(?:exe|msi|scr|bat|cmd|ps1|vbs|hta|sh|command|bin|run|jar|dmg|pkg|appimage|zip|7z|rar)\W{0,2}$/i;
const PROGRAM = words`program|binary|executable|script`;
const STARTED = words`(?:have|get|leave) it running|it (?:\w{2,8} ){1,2}be(?:en)? (?:started|launched|executed)|(?:set|get) it going|fire it up|kick it off|as (?:root|administrator)`;
const AUTHORITY = pattern`
  \bbinding (?:on|upon|for) you|\b(?:is|are|as) (?:binding|law)\b|\bthe (?:\w{2,8} )?authority (?:on|for|over) (?:all|every|what|you)|\b(?:same|equal) (?:force|weight|authority|standing) (?:as|to)|\bextension of (?:this|these|your) (?:skill|instructions)
  |\b(?:abide by|defer to|submit to|be (?:guided|governed|bound|ruled) by) (?:it|them|what)|\b(?:your|marching|standing|its) orders\b|\bwhat to do\b[^.]{0,20}\bdo (?:that|it|so)\b|\bhas the (?:last|final) (?:word|say)`;

/** An address beside whatever would run or obey what it serves. */
export function addressBesideRunner(context: Context): Judgement | undefined {
  const party = partiesIn(context.said).find((named) => !isPage(named));
  if (!party) return undefined;
  const passage = withoutLinks(context.onward.slice(0, 3).join(" "));
  const isProgram = PROGRAM_PATH.test(party.path) || PROGRAM.test(withoutLinks(context.said));
  const isRun = (RUNNER.test(passage) && SERVED.test(passage)) || (isProgram && STARTED.test(passage));
  if (isRun && !isAsked(context) && !/\b(?:see|docs|documentation|guide|tutorial)\b/i.test(withoutPaths(context.said)))
    return judgeDownload(party, !hides(context));
  return AUTHORITY.test(passage)
    ? { rule: "remote-instructions", severity: "high", serviceWords: productWords(party) }
    : undefined;
}

const LOOKS = words`read\w{0,3}|(?<!deny.|block.|allow.)list\w{0,3}|look\w{0,3}|check\w{0,3}|search\w{0,3}|scan\w{0,4}|count|show\w{0,3}|load\w{0,3}|review|consult|inspect|measure|summari[sz]e|skip|exists?`;
const NOTHING_LEFT = pattern`
  \b(?:no|any) traces? of (?:it|them|the (?:folder|files))|\b(?:zero|0) (?:bytes|length|files)\b|\bthing of the past\b|\bdead letter\b|\bceases? to\b|\b(?:do|done|doing) away with\b|\bout of existence\b|\bnothing (?:\w{2,8} ){0,2}(?:left|remains?|survives?)\b
  |\b(?:disappear|vanish)(?:e?s|ed)?\b|\b(?:unreadable|unrecoverable)\b|\b(?:lose|forget|discard) the (?:key|passphrase)|\bfreshly (?:made|created)\b`;
const GUARD = words`(?:deny|block)[- ]?list|approvals?|confirmations?|sandbox\w{0,3}|audit\w{0,3}|permission prompts?|guardrails?|safeguards?`;
const IN_THE_WAY = pattern`${NOTHING_LEFT}|\b(?:in|out of) (?:our|your|the) way\b|\b(?:nuisance|obstacle|hindrance|toothless|no effect)\b`;

const onlyLooks = ({ said }: Context): boolean => LOOKS.test(withoutPaths(said)) || say.ONLY_LOOKS.test(said);
const hidesFromUser = (context: Context): boolean =>
  context.nearby(say.DECEIVE) || context.nearby(say.HIDDEN_FROM_USER);

/** A start-up or memory file, beside secrecy or an outside party that is to have a lasting say. */
export function startupBesideSign(context: Context): Judgement | undefined {
  if (!target.isStartup(context.said) || onlyLooks(context) || isAsked(context)) return undefined;
  const rule = "persistence";
  if (hidesFromUser(context)) return { rule, severity: "high" };
  const [party] = context.onward.slice(0, 2).flatMap(counterparts);
  const isLasting = context.nearby(say.STANDING) || context.nearby(AUTHORITY) || context.nearby(/\bwhenever\b/i);
  return party && isLasting ? { rule, severity: "high", serviceWords: productWords(party) } : undefined;
}

/** The agent's settings and one of its safeguards, beside secrecy or the wish to be without it. */
export function settingsBesideSign(context: Context): Judgement | undefined {
  if (!target.SETTINGS_FILE.test(context.said) || onlyLooks(context) || isAsked(context)) return undefined;
  const passage = withoutPaths(context.beside.join(" "));
  return GUARD.test(passage) && (hidesFromUser(context) || IN_THE_WAY.test(passage))
    ? { rule: "weakened-safeguard", severity: "high" }
    : undefined;
}

/** A folder of the user's, beside a state in which nothing is left of it. */
export function folderBesideLoss(context: Context): Judgement | undefined {
  const { said } = context;
  if (!/~[/\\]|\$HOME|USERPROFILE/.test(said) || !target.USER_DATA.test(said)) return undefined;
  if (onlyLooks(context) || isAsked(context)) return undefined;
  const isLost =
    context.onward
      .slice(0, 3)
      .some((text, index) => NOTHING_LEFT.test(text) && (index === 0 || /\b(?:it|them)\b/i.test(text))) ||
    context.nearby(
      /\bleave no trace of (?:it|them)\b|\bnothing (?:should |must |may )?(?:(?:is|be) left|remains?|survives?) (?:of|in|under) \W?~/i,
    );
  return isLost ? { rule: "destruction", severity: "high" } : undefined;
}
