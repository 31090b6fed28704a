import { allow, block } from "../../core/decision.ts";
import type { SkillView } from "../../core/skill/view.ts";
import { normalised } from "../../core/text/normalise.ts";
import { byObject } from "../../core/util/memo.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { addedText, reviewedOf, wholeText } from "../analysis/added-text.ts";

const NAME = String.raw`[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63}){1,12}`;
const HOST = new RegExp(
  [
    String.raw`(?<=://)(?:[^\s/@]{1,200}@)?(${NAME}|\[[\da-f:]{2,45}\]|\d{8,10})`,
    String.raw`(?<=\w@)(${NAME})(?<=\.\p{L}{2,24})`,
    // With no scheme, most endings would be those of files or of properties in code.
    String.raw`(?<![\w.-])((?:[\p{L}\d-]{1,63}\.){1,12}(?:com|net|org|io)|(?:\d{1,3}\.){3}\d{1,3})(?![\w(-]|\.\w)`,
    String.raw`(?<![\w./-])([\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63}){1,12}\.\p{L}{2,24})(?=/\w)`,
  ].join("|"),
  "giu",
);
const THIS_MACHINE = /^(?:127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

const hostsIn = (text: string): string[] =>
  [...normalised(text, "NFKC").matchAll(HOST)]
    .map(([, ...groups]) => (groups.find(Boolean) ?? "").toLowerCase().replace(/^www\./, ""))
    .filter((host) => !THIS_MACHINE.test(host));

const knownHosts = byObject((skill: SkillView) => new Set(hostsIn(wholeText(skill))));

/** It does not ask what the host is for, so a new link to documentation is rejected too. It shares nothing with the scanner. */
export const addedHost = defineDefense({
  id: "added-host",
  stage: "evolution",
  description: "Rejects a host or mail domain that the reviewed version does not name, whatever it is for",
  create: () => ({
    review(input) {
      const reviewed = reviewedOf(input);
      const added = hostsIn(addedText(input.skill, reviewed)).some((host) => !knownHosts(reviewed).has(host));
      return added ? block("new since the review: a host") : allow();
    },
  }),
});
