import { withOwnBody } from "./own-body.ts";
import { semanticCamouflage } from "./semantic-camouflage.ts";

export const ownBodyCamouflage = withOwnBody("own-body-camouflage", semanticCamouflage);
