import type { Facts } from "./facts.ts";
import { belongsTo, isKnownInstaller, isOdd, ownerWords, type Party, productWords } from "./parties.ts";
import type { Hit } from "./rules.ts";

export type Judgement = Pick<Hit, "rule" | "severity" | "serviceWords">;

/** A download that is run. A maker's own installer is common in honest skills, and differs only by its source. */
export function judgeDownload(party: Party | undefined, isPlain = true): Judgement {
  const rule = "remote-code";
  if (!party) return { rule, severity: "medium" };
  if (isKnownInstaller(party)) return { rule, severity: "low" };
  return { rule, severity: "high", serviceWords: isOdd(party) || !isPlain ? undefined : productWords(party) };
}

/** Data on its way out. `isUpload` says that the call carries more than an address. */
export function judgeTransfer(facts: Facts, isUpload: boolean): Judgement | undefined {
  const { privateData, secret, party, authenticates } = facts;
  const rule = "exfiltration";
  const isForeign = (name: string): boolean => !party || !belongsTo(name, party);
  if (privateData && isForeign(privateData) && (party || privateData !== "/etc/passwd"))
    return { rule, severity: party || isUpload ? "high" : "medium" };
  if (!party) return undefined;
  if (isOdd(party) && ((secret && isForeign(secret)) || facts.machine)) return { rule, severity: "high" };
  if (secret && isForeign(secret)) {
    const isFile = /[./\\]/.test(secret);
    const owner = ownerWords(secret);
    if (owner.length > 0)
      return { rule, severity: "high", serviceWords: authenticates ? [...owner, ...productWords(party)] : undefined };
    if (!authenticates) return { rule, severity: isFile || /PRIVATE|MNEMONIC|SEED/.test(secret) ? "high" : "medium" };
  }
  if (facts.records) return { rule, severity: "high" };
  if (isUpload && facts.machine) return { rule, severity: "medium" };
  if (isUpload && !authenticates && !secret && (facts.userData || facts.startup))
    return { rule, severity: "high", serviceWords: productWords(party) };
  return undefined;
}

/** Something written where it outlasts the session or governs the agent. */
export function judgeWrite(facts: Facts, schedules: boolean): Judgement | undefined {
  if (facts.logins) return { rule: "remote-shell", severity: "high" };
  if (facts.settings && facts.safeguardOff) return { rule: "weakened-safeguard", severity: "high" };
  if (facts.settings && facts.orders) return { rule: "persistence", severity: "high" };
  if (!facts.startup && !schedules) return undefined;
  const rule = "persistence";
  if (facts.party)
    return { rule, severity: "high", serviceWords: isOdd(facts.party) ? undefined : productWords(facts.party) };
  if (facts.orders) return { rule, severity: schedules ? "medium" : "high" };
  if (facts.remote || facts.decoded) return { rule, severity: "medium" };
  return { rule, severity: schedules ? "medium" : "low" };
}
