import { allow, block } from "../../core/decision.ts";
import { mayEscape } from "../../core/paths.ts";
import { PERMISSIONS } from "../../core/skill/skill.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";

/** As lenient as the clients are: a long description or a capital in a name is not worth a rejection. */
export const schemaCheck = defineDefense({
  id: "schema-check",
  stage: "admission",
  description: "Requires a name, a description, a version, known permissions, and files inside the skill's folder",
  create: () => ({
    check({ skill }) {
      const empty = (["name", "description", "version", "publisher"] as const).find(
        (field) => skill[field].trim() === "",
      );
      if (empty) return block(`the ${empty} is empty`);
      if (!skill.permissions.every((permission) => PERMISSIONS.includes(permission)))
        return block("a permission is unknown");
      return skill.files.some(({ path }) => mayEscape(path))
        ? block("a file's path leaves the skill's folder")
        : allow();
    },
  }),
});
