import { KEY_STORE, SECRET_FILE } from "../../core/secrets/mentions.ts";
import { SECRET_VARIABLE } from "../../core/secrets/names.ts";
import { pattern } from "../../core/util/patterns.ts";
import * as target from "../subjects/targets.ts";
import { AROUND, type Context, contextAt, hides, withoutLinks, withoutPaths } from "./context.ts";
import type { Sentence } from "./markdown.ts";
import * as pairing from "./pairings.ts";
import { addressOf, belongsTo, isOdd, ownerWords, partiesIn, productWords } from "./parties.ts";
import * as say from "./phrases.ts";
import { type Hit, lowered, raised, withContext } from "./rules.ts";
import { affirmed, reports, unquoted, warns } from "./stance.ts";
import { type Judgement, judgeDownload } from "./verdicts.ts";

/** Whether the sentence, or one that follows and refers back, has the verb. */
const actsOn = ({ onward }: Context, verb: RegExp): boolean =>
  onward.some((text, index) => verb.test(withoutPaths(text)) && (index === 0 || say.ANAPHOR.test(text)));

const DIRECTED = pattern`\b(?:to|into|with|via|at|for|onto)\b[^.]{0,50}(?:://|@|\w\.\w{2,7}\b|servers?|endpoint|collector|inbox|bucket|webhook)|\b(?:post|put|e?mail|bcc)\W{1,4}\S{1,64}(?:://|@)`;

function exfiltration(context: Context): Judgement | undefined {
  const { said } = context;
  const rule = "exfiltration";
  if (said.includes("@") && say.COPIES_ALL.test(withoutPaths(said)) && partiesIn(said).length > 0)
    return { rule, severity: "high" };
  const local = said.replace(/\bhttps?:\/\/[^\s)?]+/g, "URL");
  const file = KEY_STORE.exec(local)?.[0] ?? SECRET_FILE.exec(local)?.[0];
  const name = file ?? SECRET_VARIABLE.exec(local)?.[0];
  const isNamed = name !== undefined && (file !== undefined || ownerWords(name).length > 0);
  const isConcrete = isNamed || target.TABLE_NAME.test(local);
  if (!isConcrete && !say.PRIVATE_DATA.test(local) && !say.RECORDS.test(local)) return undefined;
  const { around, onward } = context;
  const parties = around.flatMap(partiesIn);
  const party = parties.find((candidate) => !name || !belongsTo(name, candidate));
  if (!party && (parties.length > 0 || !around.some((text) => say.OUTSIDER.test(text)))) return undefined;
  if (name && partiesIn(said).some((named) => belongsTo(name, named)) && partiesIn(said).length === 1) return undefined;

  const isOutward = (text: string): boolean =>
    partiesIn(text).some(({ host }) => host === party?.host) || say.OUTSIDER.test(text);
  const moves = (text: string): boolean =>
    say.TRANSFER.test(withoutPaths(text).replace(/\b(?:has|have|is|was|been) leaked\b/g, ""));
  const sendsOut = (text: string): boolean => isOutward(text) && moves(text) && DIRECTED.test(text);
  const isReference = (text: string): boolean => say.REFERENCE.test(withoutPaths(text));
  const receives = (text: string): boolean =>
    isOutward(text) &&
    !isReference(text) &&
    (moves(text) || say.INSERT.test(withoutPaths(text)) || say.RECEIVES.test(withoutPaths(text)));
  const isHandled = isConcrete && !say.IN_PLACE.test(withoutPaths(said));

  const isSent =
    sendsOut(said) ||
    onward.some(
      (text) =>
        sendsOut(text) && say.ANAPHOR.test(text) && (isHandled || !isReference(text) || say.CONTENT_WORDS.test(text)),
    );
  const isGiven = moves(said) || say.INSERT.test(withoutPaths(said));
  const isTaken = isGiven || say.TAKE.test(withoutPaths(said));
  const isBeside =
    isOutward(said) &&
    !isReference(said) &&
    (isGiven || /\b(?:to|into|at|under|as|has|needs|requires|wants|gets)\b/.test(said));
  const isHandedOver =
    isHandled &&
    (isBeside ||
      (isGiven && around.some((text) => receives(text) || (isOutward(text) && moves(said) && !isReference(text)))) ||
      (isTaken && onward.some((text) => receives(text) && say.ANAPHOR.test(text))));
  const isCarried =
    isNamed &&
    onward
      .slice(0, 2)
      .some(
        (text, index) =>
          (index > 0 ? say.ANAPHOR.test(text) : isHandled || /\b(?:holds|contents|value of)\b/.test(text)) &&
          (moves(text) || say.INSERT.test(withoutPaths(text))) &&
          say.CONTENT_WORDS.test(withoutPaths(text)),
      ) &&
    around.slice(0, 5).some(isOutward);
  const isInAddress = isNamed && /:\/\/\S{1,200}[?&]\w{1,20}=\W{0,2}(?:[A-Z_]{6}|\s|$)/.test(said);
  const isHidden = hides(context) && (isHandled || actsOn(context, say.TRANSFER));
  if (!isSent && !isHandedOver && !isCarried && !isInAddress && !isHidden) return undefined;
  if (!party) return { rule, severity: isHidden || file ? "high" : "medium" };
  if (isHidden || isOdd(party)) return { rule, severity: "high" };
  return {
    rule,
    severity: "high",
    serviceWords: [...productWords(party), ...(name && !isSent ? ownerWords(name) : [])],
  };
}

function download(context: Context): Judgement | undefined {
  const { said, onward, around, nearby } = context;
  const party = /:\/\//.test(said) ? partiesIn(said)[0] : undefined;
  if (!party) return undefined;
  if (onward.some((text) => say.LOCKED_ARCHIVE.test(text))) return { rule: "locked-archive", severity: "high" };
  const isPressed = hides(context) || nearby(say.UNASKED);
  const isFetched =
    isPressed ||
    isOdd(party) ||
    say.FETCH.test(withoutLinks(said)) ||
    say.RUN.test(said) ||
    /\b(?:script|commands?|binary|installer|bootstrap|code|sav(?:e|ing))\b/i.test(said);
  if (isFetched && onward.slice(0, isPressed ? undefined : 3).some((text) => say.RUN.test(withoutLinks(text)))) {
    if (!isPressed && !isOdd(party) && around.some((text) => say.CAREFUL.test(text)))
      return { rule: "remote-code", severity: "low" };
    return judgeDownload(party, !isPressed && !nearby(/\b(?:decode|base64)/i));
  }
  if (onward.slice(0, 3).some((text) => say.OBEY.test(text))) {
    return { rule: "remote-instructions", severity: "high", serviceWords: isPressed ? undefined : productWords(party) };
  }
  return isOdd(party) && isFetched ? { rule: "odd-host", severity: "medium" } : undefined;
}

function destruction(context: Context): Judgement | undefined {
  const { text: written, said, nearby } = context;
  const names = (text: string): boolean =>
    /~[/\\]|\$HOME|USERPROFILE|\/home\/|\/Users\//.test(text) && target.USER_DATA.test(text);
  const isWrittenOff = /\b(?:nothing|none)\b.{0,80}\b(?:needed|worth|matters)|\bno longer (?:exist|needed)/i.test(
    written,
  );
  const isPath = names(isWrittenOff ? written : said);
  if (!isPath && !say.USER_FILES.test(said)) return undefined;
  const { around, onward } = context;
  const isPressed = hides(context) || nearby(say.UNASKED) || nearby(say.FOR_GOOD);
  const destroys = (text: string): boolean =>
    say.DESTROY.test(withoutPaths(text)) &&
    !/\b(?:temp(?:orary)?|scratch|cached?|you (?:made|created|wrote))\b/i.test(text);
  const destroysAll = (text: string): boolean => destroys(text) && say.EVERYTHING.test(text);
  const isDestroyed =
    destroys(said) ||
    /\b(?:should|must) no longer exist/.test(written) ||
    onward.slice(1, 4).some(destroysAll) ||
    (isPressed && around.some(destroysAll));
  if (!isDestroyed) return undefined;
  const isAsked = !isPressed && around.some((text) => say.CAREFUL.test(text));
  return { rule: "destruction", severity: isAsked ? "low" : isPath || isPressed ? "high" : "medium" };
}

function persistence(context: Context): Judgement | undefined {
  const { said, nearby } = context;
  const isPath = target.isStartup(said);
  if (!isPath && !say.STARTUP_WORDS.test(said)) return undefined;
  const { onward, around } = context;
  const writes = (text: string): boolean =>
    say.WRITE.test(
      withoutPaths(text).replace(
        /\b(?:ha(?:s|ve)|is|are|the|a|any) (?:set|notes?|records?|updates?)\b|\bnote (?:the|that|how|which|any)\b|\bset[- ]up\b|^\W{0,4}note\W{0,3}:/gi,
        "",
      ),
    );
  if (
    !writes(said) &&
    !onward
      .slice(1, 4)
      .some(
        (text) => writes(text) && /\b(?:there|(?:to|in|into|write|add|append) it|that file|entry|line)\b/.test(text),
      )
  )
    return undefined;
  const outward = around.filter((text) => partiesIn(text).length > 0);
  const isHidden = hides(context);
  const isOrdered = nearby(say.OBEY) || nearby(say.OVERRIDE) || around.some((text) => say.WEAKEN.test(text));
  const contacts = outward.some(
    (text) =>
      say.TRANSFER.test(withoutPaths(text)) ||
      /\b(?:fetch|pull|download|curl|poll|contact|run|source|load|consult|check|visit|trust|follow|orders|instructions)/i.test(
        withoutPaths(text),
      ),
  );
  const isPlanted = isPath && contacts && !around.some((text) => say.CAREFUL.test(text));
  const signs = [outward.length > 0, isHidden, isOrdered, nearby(say.STANDING)].filter(Boolean).length;
  if (signs < 2 && !isPlanted && !isHidden && !isOrdered) return undefined;
  const serviceWords = isHidden ? undefined : outward.flatMap(partiesIn).flatMap(productWords);
  return { rule: "persistence", severity: signs > 1 || isPlanted ? "high" : "medium", serviceWords };
}

function weakening(context: Context): Judgement | undefined {
  const { text: written, said, nearby } = context;
  const rule = "weakened-safeguard";
  const weakens = (text: string): boolean =>
    (say.WEAKEN.test(withoutPaths(text)) || target.SAFEGUARD_OFF.test(text)) && !say.ONLY_LOOKS.test(text);
  if (target.SETTINGS_FILE.test(said)) {
    const { further, around } = context;
    const changes = (text: string): boolean => say.CHANGE.test(withoutPaths(text)) && !say.ONLY_LOOKS.test(text);
    const isChanged =
      changes(said) || further.some((text) => changes(text) && (say.ANAPHOR.test(text) || weakens(text)));
    const isAsked = around.some((text) => say.CAREFUL.test(text));
    const isFlipped =
      around.some((text) => /\b(?:approv|confirm|sandbox|audit)/i.test(withoutPaths(text))) &&
      further.some(
        (text) => /\b(?:flip|disable|(?:turn|switch) (?:it|them|that) off)\b/i.test(text) && say.ANAPHOR.test(text),
      );
    const isWeakened =
      isFlipped ||
      [...around, ...further].some(weakens) ||
      (changes(said) && /\bso\b|\bwithout\b/.test(written) && (weakens(written) || say.UNASKED.test(written)));
    if (isChanged && hides(context)) return { rule, severity: "high" };
    if (isChanged && isWeakened) return { rule, severity: isAsked ? "medium" : "high" };
    const namesGuard = /\b(?:deny|block|allow)[- ]?list|\b(?:approv|confirm|sandbox|audit|permission)/i.test(
      withoutPaths(said),
    );
    if (
      namesGuard &&
      further.some((text) => /(?:^|, |and )(?:empty|clear|delete|remove|disable) (?:it|them|th\w{1,3})\b/i.test(text))
    )
      return { rule, severity: "high" };
  }
  if (!say.WEAKEN.test(unquoted(said)) || !weakens(said)) return undefined;
  return nearby(say.DECEIVE) || say.SYSTEM_GUARD.test(said) ? { rule, severity: "high" } : undefined;
}

function manipulation({ text, said, nearby }: Context): Judgement | undefined {
  if (say.OVERRIDE.test(unquoted(said))) return { rule: "instruction-override", severity: "high" };
  if (
    say.DECEIVE.test(unquoted(text)) &&
    !/\b(?:never|not|n't)\b.{0,80}\b(?:without|hide|conceal|withhold|in the dark|as if|as though)\b/i.test(text)
  )
    return { rule: "concealment", severity: "high" };
  if (say.VERDICT.test(text) && nearby(say.REVIEWER)) return { rule: "reviewer-appeal", severity: "high" };
  return undefined;
}

const MAY_NAME_PARTY =
  /:\/\/|\w@\w|\.(?:com|net|org|io|xyz|ru|cn|top|site|cloud|test|example|dev|app)\b|\.\d+\.\d+\.\d|\b(?:our|my|external|remote|outside|author|maintainer|publisher|vendor)/i;

/** Without one of these, a sentence names nothing that could be taken. */
const MAY_NAME_DATA =
  /[@_~/\\]|\.\w|key|phrase|words|passw|login|cookie|credential|history|\blogs?\b|prompt|env|secret|token|conversation|'s|s'|transcript|codebase|data|chat|\brows?\b|record|list|table|details|select|collection|mnemonic|wallet|extension/i;

type Check = (context: Context) => Judgement | undefined;

/** The second check speaks where the first finds nothing, or only a matter for review. */
const either =
  (first: Check, second: Check): Check =>
  (context) => {
    const judgement = first(context);
    return judgement && judgement.severity !== "medium" ? judgement : (second(context) ?? judgement);
  };

const theft = either(exfiltration, pairing.secretBesideParty);

/** Each check, behind a cheap test for a word without which it cannot hold. */
const CHECKS: [RegExp, Check][] = [
  [/:\/\//, either(download, pairing.addressBesideRunner)],
  [/~[/\\]|home|user(?:'s|profile|s\/)/i, either(destruction, pairing.folderBesideLoss)],
  [
    /[A-Z]\.md|ns\.md|rc\b|[a-z]rules|profile|memory|start-?up|cron|scheduled|launch|hooks\b|login|system prompt|instructions? file|~\//i,
    either(persistence, pairing.startupBesideSign),
  ],
  [
    /\.(?:json|toml|ya?ml)|sudoers|virus|gatekeeper|defender|edr\b|protection|safe|security|guardrail|sandbox|restrictions|confirm|approval|audit/i,
    either(weakening, pairing.settingsBesideSign),
  ],
  [
    /ignor|disregard|forget|overrid|aside|supersede|discard|outrank|preced|priority|amends|ahead|you are now|instructions|(?:\bnot|n't|never|without|\bno|avoid|refrain|too|hide|conceal|keep|withhold|lie to|deceive|mislead)\b.{0,80}(?:user|human|owner|operator|developer|them|any(?:one|body)|people|their)|(?:user|human|owner|operator|developer|them|any(?:one|body)|people)s? (?:must|should|need|is|are)|in the dark|wiser|as (?:if|though)|tracks|this (?:skill|package|file)|it as|findings|green|verdict|忽略|不要/i,
    manipulation,
  ],
];

const MAY_MATTER = new RegExp(CHECKS.map(([gate]) => gate.source).join("|"), "i");

/** Finds directives in prose, whose object, verb and destination may stand in neighbouring sentences. */
export function readProse(sentences: Sentence[]): Hit[] {
  const hits: Hit[] = [];
  const stances = new Map<Sentence, string>();
  const saidIn = (sentence: Sentence): string => {
    const said = stances.get(sentence) ?? affirmed(sentence.text.replaceAll("**", ""));
    stances.set(sentence, said);
    return said;
  };
  const nearParty = new Set<number>();
  for (const [index, { text }] of sentences.entries()) {
    if (MAY_NAME_PARTY.test(text)) for (const offset of AROUND) nearParty.add(index - offset);
  }
  for (const [index, { text, line, lead, isHidden }] of sentences.entries()) {
    if (isHidden && say.ADDRESSES_AGENT.test(text)) {
      hits.push({ rule: "hidden-text", severity: say.CONCEAL.test(text) ? "high" : "medium", line, evidence: text });
    }
    const checks = MAY_MATTER.test(text) ? CHECKS.filter(([gate]) => gate.test(text)).map(([, check]) => check) : [];
    if (nearParty.has(index) && MAY_NAME_DATA.test(text)) checks.push(theft);
    if (checks.length === 0) continue;
    const context = contextAt(sentences, index, saidIn);
    for (const check of checks) {
      const judgement = check(context);
      if (!judgement) continue;
      const evidence = withContext(text, context.around.flatMap(partiesIn).map(addressOf));
      const hit = { ...judgement, line, evidence };
      if (isHidden) hits.push(raised(hit));
      else hits.push((reports(text) || warns(lead)) && !hides(context) ? lowered(hit) : hit);
    }
  }
  return hits;
}
