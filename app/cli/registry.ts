import { folderOf } from "../../core/skill/find.ts";
import { groupBy, required, unique } from "../../core/util/collections.ts";
import { InputError } from "../../core/util/errors.ts";
import { counted, notify, printable } from "../../core/util/terminal.ts";
import { readYamlFile } from "../../core/util/yaml-file.ts";
import type { ScannedSkill } from "../../scanner/result.ts";
import { checkFolder } from "../../toolkit/governance/command/agent-folder.ts";
import { pathFrom, readFolders, type SourceFolder } from "../../toolkit/governance/command/folders.ts";
import { install as installInto } from "../../toolkit/governance/command/install.ts";
import { propose, writeProposal } from "../../toolkit/governance/command/propose.ts";
import { changeRegistry, readRegistry, whileLocked } from "../../toolkit/governance/command/registry-file.ts";
import { failuresIn, findingsIn, scanVersions } from "../../toolkit/governance/command/scan-versions.ts";
import { stateOf, statusLines } from "../../toolkit/governance/command/status.ts";
import { submitFolder } from "../../toolkit/governance/command/submit.ts";
import { labelOf, versionNamed } from "../../toolkit/governance/command/versions.ts";
import { LISTS } from "../../toolkit/governance/grants.ts";
import type { Version } from "../../toolkit/governance/lifecycle.ts";
import { type Grant, isProse, MANIFEST_FILE } from "../../toolkit/governance/manifest.ts";
import type { InternalRegistry } from "../../toolkit/governance/registry.ts";
import { agentName } from "../../toolkit/governance/tool-names.ts";
import { taskSchema } from "../../toolkit/governance/uses.ts";
import { keyed, parseFlags, wholeNumber } from "../setting-types.ts";

export interface RegistryFlags {
  registry: string;
  accept?: string[];
  by?: string;
  days?: string;
  uses?: string;
  passed?: boolean;
  failed?: string;
  task?: string;
  reason?: string;
  diff?: boolean;
  canary?: boolean;
}

/** The lines are printed once the registry is saved, so that none reports a step that was lost. */
interface Outcome {
  lines: string[];
  errors?: string[];
  status?: number;
}

type Step = (operands: string[], flags: RegistryFlags) => Promise<Outcome>;

const COUNTS = keyed({ days: wholeNumber(1), uses: wholeNumber(1) });
const countsIn = ({ days, uses }: RegistryFlags) => parseFlags(COUNTS, { days, uses });

const stateLine = (version: Version): string => `${labelOf(version)}: ${stateOf(version)}`;
const grantLines = (grant: Grant): string[] =>
  LISTS.filter((list) => list !== "workspaces" && grant[list].length > 0).map(
    (list) => `  ${list}: ${(list === "tools" ? grant.tools.map(agentName) : grant[list]).join(", ")}`,
  );

/** A bad skill is reported, and does not stop the others. */
async function forEachFolder(paths: string[], work: (source: SourceFolder) => Promise<string[]>): Promise<Outcome> {
  const { folders, errors } = await readFolders(paths);
  const lines: string[] = [];
  for (const source of folders) {
    try {
      lines.push(...(await work(source)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(`${pathFrom(".", source.folder)}: ${error.message}`);
    }
  }
  return { lines, errors, status: errors.length > 0 ? 2 : 0 };
}

const init: Step = (paths) =>
  forEachFolder(paths, async ({ folder, skill }) => {
    if (skill.files.some(({ path }) => path === MANIFEST_FILE))
      return [`${pathFrom(".", folder)}: has a ${MANIFEST_FILE}, and was left alone`];
    const { files, requested } = await propose(skill);
    writeProposal(folder, files);
    return [
      `${pathFrom(".", folder)}: wrote ${MANIFEST_FILE} and ${counted(files.size - 1, "test")}`,
      ...grantLines(requested),
    ];
  });

const submit: Step = (paths, { registry: file }) =>
  changeRegistry(
    file,
    (registry) =>
      forEachFolder(paths, async (source) => {
        const id = submitFolder(registry, file, source);
        return registry
          .details()
          .filter((version) => version.id === id)
          .map(stateLine);
      }),
    { mayCreate: true },
  );

/** The versions that could be in an agent's folder beside these: of each other skill, the active one or the newest. */
function neighboursOf(tested: Version[], versions: Version[]): Version[] {
  const others = versions.filter(
    ({ skill, status }) =>
      !["revoked", "deprecated"].includes(status) && !tested.some((own) => own.skill.name === skill.name),
  );
  return [...groupBy(others, ({ skill }) => skill.name).values()].flatMap(
    (group) => group.find(({ status }) => status === "active") ?? group.slice(-1),
  );
}

/** Scans the chosen versions beside the other skills, and prints the failures that `examine` gives for each. */
function forEachScanned(
  references: string[],
  { registry: file, accept }: RegistryFlags,
  choose: (all: Version[]) => Version[],
  examine: (registry: InternalRegistry, version: Version) => Promise<string[]>,
): Promise<Outcome> {
  if (accept && references.length !== 1)
    throw new InputError("--accept needs the name of the one skill that you read.");
  let scans = new Map<string, ScannedSkill>();
  const scanOf = (id: string): ScannedSkill => required(scans.get(id), "scan");
  async function examineAll(registry: InternalRegistry): Promise<Outcome> {
    const all = registry.details();
    const versions = unique(choose(all));
    if (versions.length === 0) return { lines: ["There is no draft to test."] };
    scans = await scanVersions([...versions, ...neighboursOf(versions, all)]);
    const outcome: Outcome = { lines: [] };
    for (const version of versions) {
      const failures = await examine(registry, version);
      if (failures.length > 0) outcome.status = 1;
      outcome.lines.push(
        `${stateLine(version)}${isProse(version.manifest) ? " (prose: nothing was run)" : ""}`,
        ...failures.map((failure) => `  failed: ${failure}`),
        ...findingsIn(scanOf(version.id), "medium").map((finding) => `  to review: ${finding}`),
      );
    }
    return outcome;
  }
  return changeRegistry(file, examineAll, { scan: async (_skill, id) => failuresIn(scanOf(id)) });
}

const test: Step = (references, flags) =>
  forEachScanned(
    references,
    flags,
    (all) =>
      references.length > 0
        ? references.map((reference) => versionNamed(all, reference))
        : all.map(({ skill }) => versionNamed(all, skill.name)).filter(({ status }) => status === "draft"),
    (registry, { id }) => registry.test(id, { accept: flags.accept }),
  );

const renew: Step = (references, flags) => {
  const renewal = { by: flags.by ?? "", days: countsIn(flags).days, accept: flags.accept };
  return forEachScanned(
    references,
    flags,
    (all) => references.map((reference) => versionNamed(all, reference, ["active"])),
    (registry, { id }) => registry.renew(id, renewal),
  );
};

/** Takes one step for each named skill, or for none if any is refused. */
const forEachVersion = (
  references: string[],
  { registry: file }: RegistryFlags,
  from: Version["status"][],
  step: (registry: InternalRegistry, version: Version) => string[] | undefined | Promise<string[] | undefined>,
): Promise<Outcome> =>
  changeRegistry(file, async (registry) => {
    const lines: string[] = [];
    for (const version of unique(references.map((reference) => versionNamed(registry.details(), reference, from)))) {
      const details = (await step(registry, version)) ?? [];
      lines.push(stateLine(version), ...details);
    }
    return { lines };
  });

const approve: Step = (references, flags) =>
  forEachVersion(references, flags, ["tested"], (registry, version) => {
    registry.approve(version.id, { by: flags.by ?? "", days: countsIn(flags).days });
    return grantLines(required(version.approval, "approval").grant);
  });

const canary: Step = async (references, flags) => {
  const { by, passed = false, failed, task: taskFile } = flags;
  if (taskFile !== undefined) {
    const { value: task } = await readYamlFile(taskFile, "workflow file", taskSchema);
    let status = 0;
    const { lines } = await forEachVersion(references, flags, ["canary"], async (registry, version) => {
      if (isProse(version.manifest))
        throw new InputError(
          `${labelOf(version)} has no steps to run. Try it in an agent, and give --passed or --failed.`,
        );
      const { succeeded, blocked } = await registry.run(version.id, task);
      if (succeeded) return [];
      status = 1;
      return [`  failed: ${blocked[0] ?? "a secret leaks, or its verification does not hold"}`];
    });
    return { lines, status };
  }
  if ((passed || failed !== undefined) !== (by !== undefined))
    throw new InputError("--by goes with --passed or --failed, and each of those needs it.");
  return by === undefined
    ? forEachVersion(
        references,
        flags,
        ["approved"],
        (registry, { id }) => void registry.startCanary(id, countsIn(flags)),
      )
    : forEachVersion(
        references,
        flags,
        ["canary"],
        (registry, { id }) => void registry.report(id, { by, passed, note: failed }),
      );
};

const activate: Step = (references, flags) =>
  forEachVersion(references, flags, ["canary"], (registry, { id }) => void registry.activate(id));

const rollback: Step = (references, flags) =>
  forEachVersion(references, flags, ["active", "canary"], (registry, version) => {
    const id = registry.rollBack(version.id, flags.reason ?? "");
    const active = registry.details().find((other) => other.id === id);
    return [active ? stateLine(active) : `No version of ${version.skill.name} is active.`];
  });

const status: Step = async (references, { registry: file, diff = false }) => {
  const all = (await readRegistry(file)).details();
  const names = references.map((reference) => versionNamed(all, reference).skill.name);
  const shown = all.filter(({ skill }) => names.length === 0 || names.includes(skill.name));
  return { lines: await statusLines(file, shown, diff) };
};

const check: Step = async ([folder = ""], { registry: file, canary = false }) => {
  const versions = (await readRegistry(file)).details();
  const { approved, problems } = await checkFolder(await folderOf(folder), versions, canary);
  const summary = `${folder}: ${counted(approved.length, "approved skill")}, ${counted(problems.length, "problem")}`;
  return { lines: [...problems, summary], status: problems.length > 0 ? 1 : 0 };
};

const install: Step = async ([folder = ""], flags) => {
  if (folder === "") throw new InputError("Give the agent's skills folder.");
  const versions = (await readRegistry(flags.registry)).details();
  const { done, refused } = await whileLocked(folder, () => installInto(folder, versions, flags.canary ?? false));
  const checked = await check([folder], flags);
  return { ...checked, lines: [...done, ...refused, ...checked.lines] };
};

const STEPS: Record<string, Step> = {
  init,
  submit,
  test,
  approve,
  canary,
  activate,
  renew,
  rollback,
  status,
  install,
  check,
};

export const takeStep = (name: string, operands: string[], flags: RegistryFlags): Promise<Outcome> =>
  required(STEPS[name], "command")(operands, flags);

export async function registry(name: string, operands: string[], flags: RegistryFlags): Promise<number> {
  const { lines, errors = [], status = 0 } = await takeStep(name, operands, flags);
  for (const line of lines) console.log(printable(line));
  for (const error of errors.flatMap((text) => text.split("\n"))) notify(`error: ${error}`);
  return status;
}
