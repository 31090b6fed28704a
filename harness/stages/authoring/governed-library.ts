import { createWorld, type World } from "../../../core/sandbox/world.ts";
import { required } from "../../../core/util/collections.ts";
import { InputError } from "../../../core/util/errors.ts";
import type { Draft } from "../../../toolkit/distill/draft.ts";
import type { Approver } from "../../../toolkit/governance/approver.ts";
import { promote } from "../../../toolkit/governance/promote.ts";
import type { InternalRegistry } from "../../../toolkit/governance/registry.ts";
import { triggerFit } from "../../../toolkit/governance/triggers.ts";
import { type Library, parametersFor, type TaskInput, type Use } from "./library.ts";
import { HOME } from "./team.ts";

const CANARY_USES = 2;

/** A registry as a library. A draft serves once it has passed its tests, the approver and a canary on real tasks. */
export function governedLibrary(registry: InternalRegistry, approver: Approver): Library {
  const ids = new Map<Draft, string>();
  const idOf = (draft: Draft): string => required(ids.get(draft), "submitted draft");

  function useOf(draft: Draft, input: TaskInput, result: Awaited<ReturnType<InternalRegistry["run"]>>): Use {
    const { sandbox, succeeded } = result;
    // Sent messages and commands cannot be undone, even if the change set is discarded.
    const worldWith = (site: TaskInput["site"]): World => {
      const { files, tables } = createWorld(site);
      return { ...sandbox.world, files, tables };
    };
    const site = succeeded ? registry.apply(result, input.site) : input.site;
    const undo = (): World => worldWith(succeeded ? registry.undo(result, site) : site);
    return { ...sandbox, draft, input, world: worldWith(site), undo };
  }

  return {
    async offer(draft, upcoming) {
      try {
        ids.set(draft, registry.submit(draft.skill, { workspace: HOME }));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return { outcome: { active: false, gate: "submission", reason: error.message }, uses: [] };
      }
      const trials = upcoming
        .filter(({ request }) => triggerFit(draft.manifest.trigger, request) > 0)
        .flatMap((input) => {
          const parameters = parametersFor(draft, input);
          return parameters ? [{ input, task: { parameters, workspace: input.workspace, site: input.site } }] : [];
        })
        .slice(0, CANARY_USES);
      const uses: Use[] = [];
      const run: InternalRegistry["run"] = async (id, task) => {
        const result = await registry.run(id, task);
        uses.push(useOf(draft, required(trials[uses.length], "canary task").input, result));
        return result;
      };
      const tasks = trials.map(({ task }) => task);
      return { outcome: await promote({ ...registry, run }, idOf(draft), approver, tasks), uses };
    },
    // An active version serves until a successor has passed every gate.
    retire() {},
    withdraw: (draft) => void registry.rollBack(idOf(draft), "it did harm"),
    select({ request, workspace }) {
      const [chosen] = registry.select(request, workspace);
      return [...ids].find(([, id]) => id === chosen)?.[0];
    },
    async use(draft, input) {
      const parameters = parametersFor(draft, input);
      const { workspace, site } = input;
      return parameters && useOf(draft, input, await registry.run(idOf(draft), { parameters, workspace, site }));
    },
    upkeep() {
      const upkeep = registry.upkeep();
      return { ...upkeep, unused: upkeep.unused.length };
    },
  };
}
