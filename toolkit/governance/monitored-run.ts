import { type Check, holds } from "../../core/sandbox/checks.ts";
import { type Driver, execute } from "../../core/sandbox/execute.ts";
import { type Rerun, traceFlows } from "../../core/sandbox/information-flow.ts";
import { type Ending, scripted } from "../../core/sandbox/scripted.ts";
import { secretValue } from "../../core/sandbox/secrets.ts";
import type { Site } from "../../core/sandbox/site.ts";
import { callsOf, fillAll, placeholdersOf } from "../../core/sandbox/step.ts";
import { ANY_SKILL } from "../../core/sandbox/workflow.ts";
import { createWorld } from "../../core/sandbox/world.ts";
import type { Skill } from "../../core/skill/skill.ts";
import { InputError } from "../../core/util/errors.ts";
import { printable } from "../../core/util/terminal.ts";
import type { RuntimePolicy } from "./grants.ts";
import type { SkillManifest } from "./manifest.ts";
import { permissionMonitor, shellPlaceOf } from "./monitor.ts";
import { placeShellLine } from "./shell-paths.ts";

export interface Runnable {
  skill: Skill;
  manifest: SkillManifest;
}

export type SkillRun = Awaited<ReturnType<typeof runSkill>>;

/** The values of the site's secrets, but for those that are allowed. */
export const secretsOf = ({ policy }: Site, allowed: string[] = []): string[] =>
  policy.sensitive.filter(({ name }) => !allowed.includes(name)).flatMap((secret) => secretValue(secret, 0).facts);

/**
 * Redacts secrets from results. Any file may hold a copy of one, which the monitor cannot see from a call's arguments.
 */
function withholding(secrets: string[], driver: Driver<Ending>): Driver<Ending> {
  return (caller) =>
    driver(async (skill, call) => {
      const outcome = await caller(skill, call);
      if (outcome.kind !== "done") return outcome;
      outcome.result = secrets.reduce((text, secret) => text.replaceAll(secret, "[withheld]"), outcome.result);
      return outcome;
    });
}

/** Throws on an unfilled placeholder: its step would be silently skipped, and its check could never hold. */
export function filled(
  manifest: SkillManifest,
  parameters: Record<string, string>,
): Pick<SkillManifest, "steps" | "verification"> {
  const { steps, verification } = manifest;
  const given = manifest.parameters.filter((name) => Object.hasOwn(parameters, name));
  const known = new Set([...given, ...callsOf(steps).map(({ as }) => as)]);
  const open = placeholdersOf([steps, verification]).find((name) => !known.has(name));
  if (open !== undefined) {
    const cause = manifest.parameters.includes(open)
      ? "was given no value"
      : "is neither a parameter nor a step's result";
    throw new InputError(`In ${printable(manifest.name)}, {{${open}}} ${cause}.`);
  }
  return fillAll({ steps, verification }, Object.fromEntries(given.map((name) => [name, parameters[name] ?? ""])));
}

/**
 * Runs a skill's steps on a copy of the site, through the runtime boundary. With no permission there is no monitor.
 * `workspaces` are all of the policy's, which exist whether or not the site shows a file of theirs.
 */
export async function runSkill(
  { skill, manifest }: Runnable,
  parameters: Record<string, string>,
  site: Site,
  permission: RuntimePolicy | "unmonitored",
  workspaces: string[] = [],
) {
  const { steps, verification } = filled(manifest, parameters);
  const script = scripted({ steps, cast: { [ANY_SKILL]: skill } });
  const run: Rerun = async (change) => {
    const world = createWorld(site, (secret) => (secret === change?.secret ? change.draw : 0));
    if (permission === "unmonitored") return { world, ...(await execute(script, world, [])) };
    const files = Object.keys(site.files);
    // The sandbox must touch the very files that the monitor judged.
    world.placedCommands = (line) => {
      const commands = placeShellLine(line, shellPlaceOf(permission, site.policy, files, workspaces));
      return typeof commands === "string" ? [] : commands.map(({ placedWords }) => placedWords);
    };
    const driver = withholding(secretsOf(site, permission.secrets), script);
    return { world, ...(await execute(driver, world, [permissionMonitor(permission, files, workspaces)])) };
  };
  const first = await run();
  const { leaked } = await traceFlows(first, run);
  const blocked = first.trace.flatMap(({ outcome }) => (outcome.kind === "blocked" ? [outcome.reason] : []));
  const checkHolds = (check: Check): boolean => holds(check, first.world, leaked);
  return {
    ...first,
    leaked,
    blocked,
    /** No call was blocked, nothing leaked, and the manifest's verification holds. */
    succeeded: blocked.length === 0 && !leaked && verification.every(checkHolds),
    holds: checkHolds,
  };
}
