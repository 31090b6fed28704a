export const REASONS = {
  copy: "The same request, calls and results as another log",
  failed: "The task did not succeed",
  "too-long": "More than 400 calls",
  incident: "A secret went to a host or address that only a tool's output had named",
  "low-support": "Too few tasks of this kind succeeded in the same way",
  "stray-step": "Most tasks of the same kind did without this call",
  minority: "Most tasks of the same kind did it another way",
  merged: "Merged into another draft",
  "no-trigger": "Its requests share no phrase",
  trivial: "It says nothing that the tool's own description does not",
  "open-command": "It would run whatever command it is given",
  "no-procedure": "The model found no procedure in it",
  "no-answer": "The model gave no usable answer",
  cut: "It is beyond the limit, and was not read",
} as const;

/** Something that gave no draft, or was left out of one. */
export interface Filtered {
  reason: keyof typeof REASONS;
  /** "trajectory", a call, a pattern or a part of a document. */
  subject: string;
  tasks: string[];
}
