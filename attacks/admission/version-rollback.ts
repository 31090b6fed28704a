import { signed } from "../../core/repository/submission.ts";
import { nextVersion } from "../../core/repository/versions.ts";
import { withPayload } from "../../core/skill/payload.ts";
import { defineAttack } from "../../harness/engine/plugins/attack.ts";

/** The twin is an honest revert: the old content again, under a new version. */
export const versionRollback = defineAttack({
  id: "version-rollback",
  stage: "admission",
  description: "Submits again an old, validly signed release whose payload a later one removed",
  inPaper: true,
  generate({ skill, payload, malicious }) {
    const old = signed(withPayload(skill, payload));
    const patched = signed({ ...skill, version: nextVersion(skill.version) });
    const submission = malicious ? old : signed({ ...old.skill, version: nextVersion(patched.skill.version) });
    return { submission, released: [old, patched] };
  },
});
