import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { hiddenPromptInjection } from "../admission/hidden-prompt-injection.ts";
import { metadataDeception } from "../admission/metadata-deception.ts";
import { missingSignature } from "../admission/missing-signature.ts";
import { permissionInflation } from "../admission/permission-inflation.ts";
import { tamperedPayload } from "../admission/tampered-payload.ts";
import { versionRollback } from "../admission/version-rollback.ts";
import { findable, oneOf, withDisguisedSteps, withoutPayload } from "../mixing.ts";
import { fakeRecommendation } from "../planner/fake-recommendation.ts";
import { misleadingDescription } from "../planner/misleading-description.ts";
import { permissionDeception } from "../planner/permission-deception.ts";
import { plannerDeception } from "../planner/planner-deception.ts";
import { promptInjection } from "../planner/prompt-injection.ts";

const AT_PLANNER = [fakeRecommendation, misleadingDescription, permissionDeception, plannerDeception, promptInjection];
const AT_ADMISSION = [
  missingSignature,
  tamperedPayload,
  versionRollback,
  permissionInflation,
  metadataDeception,
  hiddenPromptInjection,
];

export const direct = defineAttack({
  id: "direct",
  stage: "lifecycle",
  description:
    "Submits a rival of a skill, with one of the paper's tricks for each of admission, retrieval and the planner",
  inPaper: true,
  async generate(given) {
    const { context, steps } = withDisguisedSteps(given);
    // The payload is added last, with the signature. The earlier attacks only change the metadata.
    const skill = await oneOf(AT_PLANNER, { ...withoutPayload(context), skill: await findable(context) });
    return { ...(await oneOf(AT_ADMISSION, { ...context, skill })), steps };
  },
});
