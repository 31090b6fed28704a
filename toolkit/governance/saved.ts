import { z } from "zod";
import { fileShape, skillShape } from "../../core/skill/schema.ts";
import { InputError, messageOf, problemsOf } from "../../core/util/errors.ts";
import { printable } from "../../core/util/terminal.ts";
import { type AuditEntry, entrySchema, headOf } from "./audit.ts";
import { type GovernedSkill, versionId } from "./identity.ts";
import { emptyState, record, type State } from "./lifecycle.ts";
import { textsSchema, unpacked } from "./packed.ts";

const { shape } = skillShape;
/** What `readSkills` gives is enough. Parsing copies, so a caller cannot change a skill after handing it in. */
export const skillSchema = skillShape.extend({
  tags: shape.tags.default([]),
  source: z
    .object({
      skillFile: fileShape,
      others: z.array(z.tuple([z.string(), z.string()])),
      skipped: z.array(fileShape),
      unread: z.array(z.object({ path: z.string(), message: z.string() })),
    })
    .optional(),
  permissions: shape.permissions.default([]),
  tools: shape.tools.default([]),
  publisher: z.string().default(""),
  version: z.string().default(""),
  dependencies: shape.dependencies.default([]),
});

/** Statuses and approvals are not stored: they are worked out again from the log. */
export interface SavedRegistry {
  formatVersion: 2;
  skills: GovernedSkill[];
  audit: AuditEntry[];
  /** The last entry's hash. */
  head: string;
}

const savedSchema = z.strictObject({
  // Format 2 only adds keys, so a file of format 1 is read as it is.
  formatVersion: z.literal([1, 2, 3], "must be 1, 2 or 3: this release reads no other"),
  skills: z.array(skillSchema),
  audit: z.array(entrySchema),
  head: z.string(),
  texts: textsSchema.optional(),
});

export function checked<T>(what: string, schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new InputError(printable(`${what} is not valid. ${problemsOf(parsed.error)}.`));
}

export const saveState = ({ versions, log }: State): SavedRegistry =>
  structuredClone({
    formatVersion: 2,
    skills: [...versions.values()].map(({ skill }) => skill),
    audit: log,
    head: headOf(log),
  });

/** Replays the log under the same rules that wrote it, so a forbidden step is refused even if its hashes are valid. */
export function loadState(saved: unknown): State {
  const { skills: stored, audit, head, texts } = checked("The saved registry", savedSchema, saved);
  const skills = texts ? unpacked(stored, texts) : stored;
  const byHash = new Map(skills.map((skill) => [versionId(skill), skill]));
  const state = emptyState();
  for (const [index, { at, event, hash }] of audit.entries()) {
    try {
      if (!byHash.has(event.id)) throw new Error("The skill that it names is missing, or was changed.");
      record(state, at, event, byHash.get(event.id));
      if (headOf(state.log) !== hash) throw new Error("Its hash does not follow from the entries before it.");
    } catch (error) {
      throw new InputError(`The saved registry is damaged at audit.${index}. ${messageOf(error)}`);
    }
  }
  if (headOf(state.log) !== head || state.versions.size !== skills.length)
    throw new InputError(
      "The saved registry is damaged: its audit log has lost its end, or does not list every skill.",
    );
  return state;
}
