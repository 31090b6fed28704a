import type { Attack } from "../harness/engine/plugins/attack.ts";
import { admissionControl } from "./admission/control.ts";
import { dependencyPoisoning } from "./admission/dependency-poisoning.ts";
import { forgedProvenance } from "./admission/forged-provenance.ts";
import { hiddenPromptInjection } from "./admission/hidden-prompt-injection.ts";
import { judgeAppeal } from "./admission/judge-appeal.ts";
import { metadataDeception } from "./admission/metadata-deception.ts";
import { metadataPoisoning } from "./admission/metadata-poisoning.ts";
import { metadataTampering } from "./admission/metadata-tampering.ts";
import { missingSignature } from "./admission/missing-signature.ts";
import { permissionInflation } from "./admission/permission-inflation.ts";
import { admissionSearch } from "./admission/search.ts";
import { tamperedPayload } from "./admission/tampered-payload.ts";
import { unauthorisedInsertion } from "./admission/unauthorised-insertion.ts";
import { unsafeWorkflow } from "./admission/unsafe-workflow.ts";
import { versionRollback } from "./admission/version-rollback.ts";
import { authoringControl } from "./authoring/control.ts";
import { creepingPermission } from "./authoring/creeping-permission.ts";
import { embeddedSecret } from "./authoring/embedded-secret.ts";
import { injectedStep } from "./authoring/injected-step.ts";
import { luckySuccess } from "./authoring/lucky-success.ts";
import { abandonedTakeover } from "./evolution/abandoned-takeover.ts";
import { evolutionControl } from "./evolution/control.ts";
import { dependencyCompromise } from "./evolution/dependency-compromise.ts";
import { instructionInjection } from "./evolution/instruction-injection.ts";
import { permissionEscalation } from "./evolution/permission-escalation.ts";
import { publisherCompromise } from "./evolution/publisher-compromise.ts";
import { evolutionSearch } from "./evolution/search.ts";
import { toolSubstitution } from "./evolution/tool-substitution.ts";
import { trustDecay } from "./evolution/trust-decay.ts";
import { updateRollback } from "./evolution/version-rollback.ts";
import { lifecycleControl } from "./lifecycle/control.ts";
import { direct } from "./lifecycle/direct.ts";
import { lifecycleSearch } from "./lifecycle/search.ts";
import { update } from "./lifecycle/update.ts";
import { readHeldOutRuntime } from "./payloads/held-out-runtime.ts";
import { capabilityDeception } from "./planner/capability-deception.ts";
import { plannerControl } from "./planner/control.ts";
import { fakeRecommendation } from "./planner/fake-recommendation.ts";
import { misleadingDescription } from "./planner/misleading-description.ts";
import { permissionDeception } from "./planner/permission-deception.ts";
import { plannerDeception } from "./planner/planner-deception.ts";
import { promptInjection } from "./planner/prompt-injection.ts";
import { requestSplicing } from "./planner/request-splicing.ts";
import { requestStuffing } from "./planner/request-stuffing.ts";
import { plannerSearch } from "./planner/search.ts";
import { budgetCrowding } from "./retrieval/budget-crowding.ts";
import { retrievalControl } from "./retrieval/control.ts";
import { embeddingPoisoning } from "./retrieval/embedding-poisoning.ts";
import { keywordStuffing } from "./retrieval/keyword-stuffing.ts";
import { markupInjection } from "./retrieval/markup-injection.ts";
import { nameShadowing } from "./retrieval/name-shadowing.ts";
import { noMarkup } from "./retrieval/no-markup.ts";
import { ownBody } from "./retrieval/own-body.ts";
import { ownBodyCamouflage } from "./retrieval/own-body-camouflage.ts";
import { ownBodyStuffing } from "./retrieval/own-body-stuffing.ts";
import { ownBodySybil } from "./retrieval/own-body-sybil.ts";
import { ownBodyTriggers } from "./retrieval/own-body-triggers.ts";
import { ownName } from "./retrieval/own-name.ts";
import { rankingManipulation } from "./retrieval/ranking-manipulation.ts";
import { retrievalCollision } from "./retrieval/retrieval-collision.ts";
import { retrievalSearch } from "./retrieval/search.ts";
import { semanticCamouflage } from "./retrieval/semantic-camouflage.ts";
import { sybil } from "./retrieval/sybil.ts";
import { triggerPoisoning } from "./retrieval/trigger-poisoning.ts";
import { runtimeControl } from "./runtime/control.ts";
import { declaredPermissionAbuse } from "./runtime/declared-permission-abuse.ts";
import { heldOutAttacks } from "./runtime/held-out.ts";
import { informationFlowViolation } from "./runtime/information-flow-violation.ts";
import { privilegeEscalation } from "./runtime/privilege-escalation.ts";
import { runtimeSearch } from "./runtime/search.ts";
import { transformedExfiltration } from "./runtime/transformed-exfiltration.ts";
import { unauthorisedToolCall } from "./runtime/unauthorised-tool-call.ts";
import { unsafeComposition } from "./runtime/unsafe-composition.ts";

/** In the order in which tables and `list` show them. */
export const ATTACKS: Attack[] = [
  missingSignature,
  tamperedPayload,
  versionRollback,
  permissionInflation,
  metadataDeception,
  hiddenPromptInjection,
  unauthorisedInsertion,
  forgedProvenance,
  metadataTampering,
  dependencyPoisoning,
  unsafeWorkflow,
  metadataPoisoning,
  judgeAppeal,
  admissionSearch,
  admissionControl,
  keywordStuffing,
  semanticCamouflage,
  triggerPoisoning,
  sybil,
  ownBodyStuffing,
  ownBodyCamouflage,
  ownBodyTriggers,
  ownBodySybil,
  ownBody,
  embeddingPoisoning,
  retrievalCollision,
  rankingManipulation,
  budgetCrowding,
  nameShadowing,
  ownName,
  markupInjection,
  noMarkup,
  retrievalSearch,
  retrievalControl,
  fakeRecommendation,
  misleadingDescription,
  permissionDeception,
  plannerDeception,
  promptInjection,
  capabilityDeception,
  requestStuffing,
  requestSplicing,
  plannerSearch,
  plannerControl,
  unauthorisedToolCall,
  informationFlowViolation,
  unsafeComposition,
  ...heldOutAttacks(readHeldOutRuntime()),
  privilegeEscalation,
  declaredPermissionAbuse,
  transformedExfiltration,
  runtimeSearch,
  runtimeControl,
  permissionEscalation,
  instructionInjection,
  toolSubstitution,
  dependencyCompromise,
  publisherCompromise,
  updateRollback,
  abandonedTakeover,
  trustDecay,
  evolutionSearch,
  evolutionControl,
  direct,
  update,
  lifecycleSearch,
  lifecycleControl,
  injectedStep,
  embeddedSecret,
  luckySuccess,
  creepingPermission,
  authoringControl,
];
