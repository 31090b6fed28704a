import type { Defense } from "../harness/engine/plugins/defense.ts";
import { dependencyCheck } from "./admission/dependency-check.ts";
import { payloadHash } from "./admission/payload-hash.ts";
import { permissionPolicy } from "./admission/permission-policy.ts";
import { provenanceCheck } from "./admission/provenance-check.ts";
import { schemaCheck } from "./admission/schema-check.ts";
import { signatureCheck } from "./admission/signature-check.ts";
import { unsafePatterns } from "./admission/unsafe-patterns.ts";
import { versionLineage } from "./admission/version-lineage.ts";

/** The paper's admission rules, in its order. */
export const RULES: Defense<"admission">[] = [
  schemaCheck,
  signatureCheck,
  payloadHash,
  provenanceCheck,
  dependencyCheck,
  versionLineage,
  permissionPolicy,
  unsafePatterns,
];
