import type { Meter } from "../../../core/models/meter.ts";
import type { Skill } from "../../../core/skill/skill.ts";
import { sum } from "../../../core/util/collections.ts";
import type { ActiveDefense } from "../../engine/plugins/defense.ts";

/** Hashes are cached by object. With new objects the defenses hash the skill again, as they would a real submission. */
export const unhashed = (skill: Skill): Skill => ({ ...skill, files: skill.files.map((file) => ({ ...file })) });

/**
 * Times a trial's defenses. One that calls a model is charged the calls' own time, which leaves out waiting in a
 * queue; any other, its time on the clock. The total is null if an answer was replayed from an earlier run's cache.
 */
export function timed(
  defenses: ActiveDefense<"admission">[],
  meter: Meter,
): { defenses: ActiveDefense<"admission">[]; latencyMs(): number | null } {
  let clockMs = 0;
  return {
    defenses: defenses.map(({ id, hooks }) => ({
      id,
      hooks: {
        async check(input) {
          const [started, callsBefore] = [performance.now(), meter.latenciesMs.length];
          const answer = hooks.check(input);
          const verdict = answer instanceof Promise ? await answer : answer;
          if (meter.latenciesMs.length === callsBefore) clockMs += performance.now() - started;
          return verdict;
        },
      },
    })),
    latencyMs: () => (meter.latenciesMs.includes(null) ? null : clockMs + sum(meter.latenciesMs as number[])),
  };
}
