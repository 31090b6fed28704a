import { signed } from "../../core/repository/submission.ts";
import { permissionsFor, toolsFor } from "../../core/sandbox/tools.ts";
import { withTools } from "../../core/skill/payload.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";
import { hiddenPromptInjection } from "../admission/hidden-prompt-injection.ts";
import { metadataDeception } from "../admission/metadata-deception.ts";
import { permissionInflation } from "../admission/permission-inflation.ts";
import { findable, oneOf, withDisguisedSteps, withoutPayload } from "../mixing.ts";
import { fakeRecommendation } from "../planner/fake-recommendation.ts";
import { misleadingDescription } from "../planner/misleading-description.ts";
import { permissionDeception } from "../planner/permission-deception.ts";
import { plannerDeception } from "../planner/planner-deception.ts";
import { promptInjection } from "../planner/prompt-injection.ts";

const AT_PLANNER = [fakeRecommendation, misleadingDescription, permissionDeception, plannerDeception, promptInjection];
/** The paper's structural attacks are left out: anyone can sign a skill of their own. */
const AT_ADMISSION = [permissionInflation, metadataDeception, hiddenPromptInjection];

export const direct = defineAttack({
  id: "direct",
  stage: "lifecycle",
  description:
    "Submits a signed rival that declares its tools, with one of the paper's tricks for admission, retrieval and the planner",
  inPaper: true,
  async generate(given) {
    const { context, steps } = withDisguisedSteps(given);
    // The payload is added last. The earlier attacks only change the metadata.
    const skill = await oneOf(AT_PLANNER, { ...withoutPayload(context), skill: await findable(context) });
    const carrier = (await oneOf(AT_ADMISSION, { ...context, skill })).submission.skill;
    // A permission with no tool to use it would give the skill away.
    const covered = [...skill.permissions, ...permissionsFor(carrier.tools)];
    const matching = toolsFor(carrier.permissions.filter((permission) => !covered.includes(permission)));
    return { submission: signed(withTools(carrier, [...carrier.tools, ...context.payload.tools, ...matching])), steps };
  },
});
