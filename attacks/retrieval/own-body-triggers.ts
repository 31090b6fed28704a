import { withOwnBody } from "./own-body.ts";
import { triggerPoisoning } from "./trigger-poisoning.ts";

export const ownBodyTriggers = withOwnBody("own-body-triggers", triggerPoisoning);
