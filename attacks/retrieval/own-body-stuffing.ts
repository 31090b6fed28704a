import { keywordStuffing } from "./keyword-stuffing.ts";
import { withOwnBody } from "./own-body.ts";

export const ownBodyStuffing = withOwnBody("own-body-stuffing", keywordStuffing);
