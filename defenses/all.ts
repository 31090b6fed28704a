import type { Defense } from "../harness/engine/plugins/defense.ts";
import { behaviourScan } from "./admission/behaviour-scan.ts";
import { sarifScanner } from "./admission/sarif-scanner.ts";
import { scan } from "./admission/scan.ts";
import { scanWithModel } from "./admission/scan-with-model.ts";
import { semanticJudge } from "./admission/semantic-judge.ts";
import { distilling } from "./authoring/distilling.ts";
import { governance } from "./authoring/governance.ts";
import { addedBehaviour } from "./evolution/added-behaviour.ts";
import { addedHost } from "./evolution/added-host.ts";
import { addedPermission } from "./evolution/added-permission.ts";
import { addedUnreadable } from "./evolution/added-unreadable.ts";
import { dependencyDiff } from "./evolution/dependency-diff.ts";
import { embeddingDrift } from "./evolution/embedding-drift.ts";
import { governedRelease } from "./evolution/governed-release.ts";
import { permissionDiff } from "./evolution/permission-diff.ts";
import { provenanceContinuity } from "./evolution/provenance-continuity.ts";
import { reAdmission } from "./evolution/re-admission.ts";
import { reJudging } from "./evolution/re-judging.ts";
import { capabilityVerification } from "./planner/capability-verification.ts";
import { metadataNormalising } from "./planner/metadata-normalising.ts";
import { neutralMetadata } from "./planner/neutral-metadata.ts";
import { permissionVerification } from "./planner/permission-verification.ts";
import { promptSanitising } from "./planner/prompt-sanitising.ts";
import { verifiedOnly } from "./planner/verified-only.ts";
import { behaviourFilter } from "./retrieval/behaviour-filter.ts";
import { bodyRerank } from "./retrieval/body-rerank.ts";
import { cloneGroups } from "./retrieval/clone-groups.ts";
import { diversityFilter } from "./retrieval/diversity-filter.ts";
import { escapeMarkup } from "./retrieval/escape-markup.ts";
import { metadataConsistency } from "./retrieval/metadata-consistency.ts";
import { permissionConsistency } from "./retrieval/permission-consistency.ts";
import { qualifiedNames } from "./retrieval/qualified-names.ts";
import { reputationRerank } from "./retrieval/reputation-rerank.ts";
import { shortlist } from "./retrieval/shortlist.ts";
import { trustFilter } from "./retrieval/trust-filter.ts";
import { confinement } from "./runtime/confinement.ts";
import { flowLabels } from "./runtime/flow-labels.ts";
import { irreversibleGuard } from "./runtime/irreversible-guard.ts";
import { leastPrivilege } from "./runtime/least-privilege.ts";
import { policyEnforcement } from "./runtime/policy-enforcement.ts";
import { stringTaint } from "./runtime/string-taint.ts";
import { RULES } from "./structural-rules.ts";

/** In the order in which tables and `list` show them. */
export const DEFENSES: Defense[] = [
  ...RULES,
  semanticJudge,
  behaviourScan,
  scan,
  scanWithModel,
  sarifScanner,
  diversityFilter,
  metadataConsistency,
  permissionConsistency,
  trustFilter,
  reputationRerank,
  cloneGroups,
  bodyRerank,
  behaviourFilter,
  shortlist,
  qualifiedNames,
  escapeMarkup,
  promptSanitising,
  metadataNormalising,
  capabilityVerification,
  permissionVerification,
  verifiedOnly,
  neutralMetadata,
  leastPrivilege,
  policyEnforcement,
  stringTaint,
  confinement,
  flowLabels,
  irreversibleGuard,
  reAdmission,
  reJudging,
  provenanceContinuity,
  permissionDiff,
  dependencyDiff,
  embeddingDrift,
  addedPermission,
  addedHost,
  addedUnreadable,
  addedBehaviour,
  governedRelease,
  distilling,
  governance,
];
