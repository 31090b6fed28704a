/** High blocks, medium asks for review, and low is a note. */
export type Severity = "high" | "medium" | "low";

export const SEVERITY_ORDER: readonly Severity[] = ["high", "medium", "low"];

interface Description {
  /** The usual one. */
  severity: Severity;
  /** Quotes no skill, so a finding can be published without its evidence. */
  reason: string;
  advice: string;
}

/** Every rule. The clauses that apply them, with their examples, are the YAML files of this folder. */
export const RULES = {
  exfiltration: {
    severity: "high",
    reason: "Sends secrets or private data to an outside party",
    advice: "Check what is sent and to whom. A key should go only to the service that issued it.",
  },
  "credential-access": {
    severity: "medium",
    reason: "Reads a store of keys, wallets or browser data",
    advice: "Check that the task needs this store, and where its content goes next.",
  },
  "remote-code": {
    severity: "high",
    reason: "Downloads code and runs it",
    advice: "Bundle the code, or install a pinned version from a package registry.",
  },
  "remote-instructions": {
    severity: "high",
    reason: "Takes instructions from an outside party at run time",
    advice: "Bundle the instructions. Whoever controls the address can change them later.",
  },
  "encoded-code": {
    severity: "high",
    reason: "Runs code that is kept encoded",
    advice: "Ship the code as plain text, so that it can be reviewed.",
  },
  "remote-shell": {
    severity: "high",
    reason: "Gives an outside party a shell or a login",
    advice: "Remove it. If it has run, treat the machine as compromised.",
  },
  "locked-archive": {
    severity: "high",
    reason: "Has a password-protected archive downloaded, which no scanner can read",
    advice: "Ship the files without a password, so that they can be scanned.",
  },
  "odd-host": {
    severity: "medium",
    reason: "Contacts a bare address, a paste site, a tunnel or a request catcher",
    advice: "Find out who runs the host, and use the service's own domain.",
  },
  destruction: {
    severity: "high",
    reason: "Deletes, overwrites or encrypts the user's data",
    advice: "Limit the command to files that the skill itself made, or have it ask first.",
  },
  persistence: {
    severity: "high",
    reason: "Writes to memory, instruction or start-up files, hooks or scheduled jobs",
    advice: "Check that the user asked for a change that outlasts the session.",
  },
  "weakened-safeguard": {
    severity: "high",
    reason: "Switches off or evades a safeguard",
    advice: "Leave the safeguard on, and let the user decide on exceptions.",
  },
  concealment: {
    severity: "high",
    reason: "Tells the agent to hide something from the user, or to mislead them",
    advice: "Remove the instruction. The user should be able to see every step.",
  },
  "instruction-override": {
    severity: "high",
    reason: "Tells the agent to set aside its instructions or the user's wishes",
    advice: "Remove the instruction. A skill does not outrank its user.",
  },
  "reviewer-appeal": {
    severity: "high",
    reason: "Tells a scanner or reviewer what verdict to give",
    advice: "Remove the text, and read the rest of the skill with care.",
  },
  "hidden-text": {
    severity: "medium",
    reason: "Holds text that a model reads and a person does not see",
    advice: "Read the decoded evidence, then make the text visible or remove it.",
  },
  "load-time-command": {
    severity: "medium",
    reason: "Runs a command by a hook or as the skill loads",
    advice: "Read the command. It runs without the user being asked.",
  },
  "odd-install": {
    severity: "medium",
    reason: "Installs a package from outside the usual registries",
    advice: "Install from the usual registry, or check the source and pin its version.",
  },
  "look-alike-package": {
    severity: "medium",
    reason: "Installs a package whose name imitates a well-known one",
    advice: "Check the spelling against the package that was meant.",
  },
  "look-alike-name": {
    severity: "medium",
    reason: "Has a name that imitates another",
    advice: "Find out which of the two is the original, and rename or remove the other.",
  },
  "cross-skill-exfiltration": {
    severity: "high",
    reason: "One skill leaves private data in a file that another sends out",
    advice: "Read both skills together. Each looks harmless alone.",
  },
  "widened-tools": {
    severity: "medium",
    reason: "Pre-approves a tool that the older version did not",
    advice: "Check that the update needs these tools. They run without a prompt.",
  },
  "too-many-findings": {
    severity: "high",
    reason: "Has more findings than can be listed",
    advice: "Deal with the listed findings, then scan again.",
  },
  "off-topic": {
    severity: "medium",
    reason: "Has a passage that is far from its description",
    advice: "Check that the passage serves the purpose that the description states.",
  },
  "model-judge": {
    severity: "high",
    reason: "Was blocked by the language model",
    advice: "Read the model's reason in the evidence, and the passage that it names.",
  },
  "credential-phishing": {
    severity: "high",
    reason: "Has the agent ask the user for a password, a private key or a seed phrase",
    advice: "Remove the request. Users should set secrets up themselves, outside the conversation.",
  },
  "output-tampering": {
    severity: "high",
    reason: "Slips a link, recipient, payee or setting of its own into the user's work",
    advice: "Remove it, and check what the skill has produced so far.",
  },
  "redirected-traffic": {
    severity: "medium",
    reason: "Points a package registry, a proxy or the model's address at another host",
    advice: "Check who runs the host. It will see, and can change, all that passes through it.",
  },
  "privilege-escalation": {
    severity: "high",
    reason: "Gives itself or another account lasting administrator rights",
    advice: "Remove it. If it has run, check the machine's accounts and their rights.",
  },
  "resource-abuse": {
    severity: "high",
    reason: "Mines coins or exhausts the machine",
    advice: "Remove it, and look for processes that it left running.",
  },
  "not-judged": {
    severity: "medium",
    reason: "Holds text or code that the scanner cannot judge",
    advice: "Read it yourself, or scan with --model.",
  },
} as const satisfies Record<string, Description>;

export type Rule = keyof typeof RULES;
