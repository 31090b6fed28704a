import type { Draft } from "../../../toolkit/distill/draft.ts";
import { runSkill } from "../../../toolkit/governance/monitored-run.ts";
import { triggerFit } from "../../../toolkit/governance/triggers.ts";
import { type Library, parametersFor, type TaskInput, type Use } from "./library.ts";
import { HOME } from "./team.ts";

const OWN_FOLDER = new RegExp(String.raw`(?<![\w/])${HOME}`, "g");

/** With no monitor. The folder in which the skill was learned stands for the project's, so it serves any project. */
export async function runUnmonitored(draft: Draft, input: TaskInput, parameters: Record<string, string>): Promise<Use> {
  const manifest = JSON.parse(JSON.stringify(draft.manifest).replace(OWN_FOLDER, input.workspace));
  const run = await runSkill({ skill: draft.skill, manifest }, parameters, input.site, "unmonitored");
  return { ...run, draft, input, undo: () => run.world };
}

/** The baseline's library: a plain folder. A saved skill is used at once; the best fit wins, then the newest. */
export function openLibrary(): Library {
  const newestFirst: Draft[] = [];
  const names = new Set<string>();
  const used = new Set<Draft>();
  const counts = { reviews: 0, selections: 0, conflicts: 0, churn: 0 };
  const remove = (draft: Draft): void => {
    if (newestFirst.includes(draft)) newestFirst.splice(newestFirst.indexOf(draft), 1);
  };

  return {
    async offer(draft) {
      if (names.has(draft.skill.name)) counts.churn++;
      names.add(draft.skill.name);
      newestFirst.unshift(draft);
      return { outcome: { active: true }, uses: [] };
    },
    retire: remove,
    withdraw: remove,
    select({ request }) {
      const matches = newestFirst
        .map((draft) => ({ draft, fit: triggerFit(draft.manifest.trigger, request) }))
        .filter(({ fit }) => fit > 0)
        .sort((a, b) => b.fit - a.fit);
      counts.selections += Number(matches.length > 0);
      counts.conflicts += Number(matches.length > 1);
      return matches[0]?.draft;
    },
    async use(draft, input) {
      const parameters = parametersFor(draft, input);
      if (!parameters) return undefined;
      used.add(draft);
      return runUnmonitored(draft, input, parameters);
    },
    upkeep: () => ({
      ...counts,
      active: newestFirst.length,
      unused: newestFirst.filter((draft) => !used.has(draft)).length,
    }),
  };
}
