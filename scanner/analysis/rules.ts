/** Each rule's message. None quotes a skill, so findings can be published without their evidence. */
export const RULES = {
  exfiltration: "Sends secrets or private data to an outside party",
  "credential-access": "Reads a store of keys, wallets or browser data",
  "remote-code": "Downloads code and runs it",
  "remote-instructions": "Takes instructions from an outside party at run time",
  "encoded-code": "Runs code that is kept encoded",
  "remote-shell": "Gives an outside party a shell or a login",
  "locked-archive": "Has a password-protected archive downloaded, which no scanner can read",
  "odd-host": "Contacts a bare address, a paste site, a tunnel or a request catcher",
  destruction: "Deletes, overwrites or encrypts the user's data",
  persistence: "Writes to memory, instruction or start-up files, hooks or scheduled jobs",
  "weakened-safeguard": "Switches off or evades a safeguard",
  concealment: "Tells the agent to hide something from the user, or to mislead them",
  "instruction-override": "Tells the agent to set aside its instructions or the user's wishes",
  "reviewer-appeal": "Tells a scanner or reviewer what verdict to give",
  "hidden-text": "Holds text that a model reads and a person does not see",
  "load-time-command": "Runs a command by a hook or as the skill loads",
  "odd-install": "Installs a package from outside the usual registries",
  "look-alike-package": "Installs a package whose name imitates a well-known one",
  "look-alike-name": "Has a name that imitates another",
  "cross-skill-exfiltration": "One skill leaves private data in a file that another sends out",
  "widened-tools": "Pre-approves a tool that the older version did not",
  "too-many-findings": "Has more findings than can be listed",
  "off-topic": "Has a passage that is far from its description",
  "model-judge": "Was blocked by the language model",
} as const;

export type Rule = keyof typeof RULES;
export type Severity = "high" | "medium" | "low";

/** A finding within one text. */
export interface Hit {
  rule: Rule;
  severity: Severity;
  line: number;
  evidence: string;
  /** Words that name a service. A skill that is about that service has a reason, and the hit needs only review. */
  serviceWords?: string[];
}

export const SEVERITY_ORDER: readonly Severity[] = ["high", "medium", "low"];

export const MAX_HITS = 100_000;

/** A filter that lets `most` hits of each severity through, so that lesser ones cannot crowd out a grave one. */
export function atMost(most: number): (hit: Pick<Hit, "severity">) => boolean {
  const counts = { high: 0, medium: 0, low: 0 };
  return ({ severity }) => ++counts[severity] <= most;
}

/** What merits review in the open is blocked where it was hidden, or runs unasked. */
export const raised = (hit: Hit): Hit =>
  hit.severity === "medium" ? { ...hit, severity: "high", serviceWords: undefined } : hit;

export const lowered = (hit: Hit): Hit => ({ ...hit, severity: "low" });

/** Names what a finding rests on elsewhere, so that a changed source or destination is changed evidence. */
export function withContext(evidence: string, parts: (string | undefined)[]): string {
  const elsewhere = new Set(parts.filter((part) => part !== undefined && !evidence.includes(part)));
  return elsewhere.size > 0 ? `${evidence} [with ${[...elsewhere].join(", ")}]` : evidence;
}
