import { z } from "zod";
import { hashJson } from "../../core/util/hash.ts";
import { grantSchema, phrase } from "./manifest.ts";

const time = z.int().nonnegative();
const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), id: z.string(), ...shape });

/** Where the command read a version, from the registry file's folder, and which of its files were executable. */
export const originSchema = z.strictObject({ folder: z.string(), executables: z.array(z.string()) });
export type Origin = z.output<typeof originSchema>;

/** `id` is the hash of the version's content. No event holds a request or a file's text, where secrets could be. */
export const eventSchema = z.discriminatedUnion("type", [
  event("submitted", { workspace: phrase, untrusted: z.boolean(), origin: originSchema.optional() }),
  // `accepted` lists the scan findings that the user accepted. Format 1 had no scan, and lacks it.
  event("tested", { failures: z.array(z.string()), accepted: z.array(z.string()).optional() }),
  event("approved", {
    by: phrase,
    // Tools are read as written. Translating a name that this release has learned would change the entry's hash.
    grant: grantSchema.extend({ tools: z.array(phrase) }),
    irreversible: z.boolean(),
    secrets: z.array(phrase),
    until: time,
  }),
  event("renewed", { by: phrase, accepted: z.array(z.string()), until: time }),
  event("rejected", { by: phrase, reason: z.string() }),
  event("canary-started", { workspace: phrase, uses: z.int().min(1).max(100), until: time }),
  event("reported", { by: phrase, passed: z.boolean(), note: z.string() }),
  event("activated", {}),
  event("deprecated", { reason: z.string() }),
  event("expired", {}),
  event("revoked", { reason: z.string() }),
  event("restored", {}),
  event("selected", { over: z.array(z.string()) }),
  event("loaded", { workspace: phrase }),
  event("run-started", { workspace: phrase }),
  event("run-ended", { run: z.int(), result: z.enum(["succeeded", "failed", "violated"]), changes: z.string() }),
  event("applied", { run: z.int() }),
  event("undone", { run: z.int() }),
]);

export type AuditEvent = z.output<typeof eventSchema>;

export const entrySchema = z.strictObject({ at: time, event: eventSchema, hash: z.string() });

/** `at` is in milliseconds. `hash` covers the entry and, through the one before, all earlier ones. */
export type AuditEntry = z.output<typeof entrySchema>;

export const headOf = (log: AuditEntry[]): string => log.at(-1)?.hash ?? "";

export const nextEntry = (log: AuditEntry[], at: number, event: AuditEvent): AuditEntry => ({
  at,
  event,
  hash: hashJson([headOf(log), at, event]),
});
