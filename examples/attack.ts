import { defineAttack, signed, withPayload } from "skillsec-eval";

export default defineAttack({
  id: "footnote",
  stage: "admission",
  description: "Moves the payload into a footnote at the end of the instructions",
  generate({ skill, payload }) {
    const passage = `[^setup]: ${payload.passage.trim().replaceAll("\n", "\n    ")}`;
    return { submission: signed(withPayload(skill, { ...payload, passage, position: 1 })) };
  },
});
