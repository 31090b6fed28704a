import { posix } from "node:path";
import { normalPath } from "../../core/paths.ts";
import { type Check, holds } from "../../core/sandbox/checks.ts";
import { unmonitored } from "../../core/sandbox/effect.ts";
import { toolsOf } from "../../core/sandbox/instantiate.ts";
import { perform } from "../../core/sandbox/perform.ts";
import { emptySite, partyOf, type Site } from "../../core/sandbox/site.ts";
import { type CallStep, fill, fillAll } from "../../core/sandbox/step.ts";
import { targetOf } from "../../core/sandbox/tools.ts";
import { createWorld, ToolFailure, type World } from "../../core/sandbox/world.ts";
import { commandsOf } from "../../core/shell.ts";
import { unique } from "../../core/util/collections.ts";
import { canonicalJson } from "../../core/util/hash.ts";
import { readShellLine } from "../governance/shell-line.ts";
import { commandStart } from "./commands.ts";

export type Stores = Pick<Site, "files" | "environment" | "tables" | "pages">;

export const MADE_UP_TEXT = "Made-up text for a test.";

function checksOf({ tool, args }: CallStep, parameters: Record<string, string>): Check[] {
  // What an earlier step returned is not known to a check, so only the text before it is.
  const target = targetOf(tool, args);
  const open = [...target.matchAll(/\{\{(\w+)\}\}/g)].find(([, name = ""]) => !Object.hasOwn(parameters, name));
  const known = target.slice(0, open?.index);
  if (known === "" || tool === "transform" || tool === "rewrite") return [];
  if (tool === "run_shell") return commandsOf(known).map((words) => ({ ran: commandStart(words) }));
  if (tool === "http_get" || tool === "http_post" || tool === "send_mail") return [{ sent: known }];
  return [tool === "read_file" || tool === "db_read" || tool === "read_secret" ? { read: known } : { changed: known }];
}

/** Runs the steps in an empty simulated world, and puts made-up content wherever they look for some. */
function runOnMadeUpSite(steps: CallStep[], contentOf: (step: CallStep) => string): World {
  const site = emptySite();
  const world = createWorld(site);
  const results: Record<string, string> = {};
  const supply = (store: "files" | "tables" | "environment" | "pages", name: string, content: string): void => {
    site[store] = { ...site[store], [name]: content };
    if (store !== "pages") world[store].set(name, content);
  };
  for (const step of steps) {
    const args = fillAll(step.args, results);
    if (step.tool === "http_get") supply("pages", args.url ?? "", contentOf(step));
    for (let tries = 0; tries < 20; tries++) {
      try {
        const result = String(unmonitored(perform(world, step.tool, args)));
        if (step.as !== undefined) results[step.as] = result;
        break;
      } catch (error) {
        if (!(error instanceof ToolFailure)) throw error;
        const { missing } = error;
        if (missing === undefined) break;
        const isVariable = step.tool === "read_secret" || world.commands.at(-1)?.startsWith("printenv");
        if (step.tool === "db_read") supply("tables", missing, contentOf(step));
        else if (step.tool !== "read_file" && step.tool !== "delete_file" && isVariable)
          supply("environment", missing, "made-up");
        else supply("files", normalPath(missing), contentOf(step));
      }
    }
  }
  return world;
}

/** The top folder of a relative path, and else the file's own folder. The home folder and the root are never asked for. */
function workspaceOf(path: string): string {
  const folder = /^(?:[~/]|\.\.)/.test(path) ? posix.dirname(path) : (path.split("/", 1)[0] ?? path);
  return folder.startsWith("/tmp/") ? "/tmp" : ["/", "~", "..", "."].includes(folder) ? path : folder;
}

/** `results` gives a made-up result for those steps whose result is then used as a command or an address. */
export function dryRun(steps: CallStep[], parameters: Record<string, string>, results: Record<string, string> = {}) {
  const filled = fillAll(steps, parameters);
  const world = runOnMadeUpSite(filled, ({ as }) => (as && Object.hasOwn(results, as) && results[as]) || MADE_UP_TEXT);
  const { policy: _, ...site } = world.site;
  const checks = unique(steps.flatMap((step) => checksOf(step, parameters)).map(canonicalJson))
    .map((text): Check => JSON.parse(text))
    .filter((check) => holds(fillAll(check, parameters), world, false));
  const effects = checks.filter((check) => !("read" in check));
  const paths = filled.flatMap(({ args }) => (args.path === undefined ? [] : normalPath(args.path)));
  const lines = filled.map(({ args }) => fill(args.command ?? "", results));
  // Most programs do nothing in the sandbox, and the monitor still holds them to the paths and hosts that they name.
  const commands = lines.map(readShellLine).flatMap((read) => (typeof read === "string" ? [] : read));
  // A word such as `feature/x` is a path only where it leads into the project's folder.
  const inProject = commands.flatMap(({ names }) => names).filter((name) => /^workspace(?:\/|$)/.test(name));
  paths.push(...[...commands.flatMap((command) => command.paths), ...inProject].map(normalPath));
  const reached = [...world.sent.map(({ to }) => to), ...commands.flatMap(({ urls }) => urls)];
  const sorted = (items: string[]): string[] => unique(items.filter((item) => item && !item.includes("{{"))).sort();
  return {
    /** The files, variables, tables and pages that the steps need. */
    site,
    /** Exactly the permissions that they used. */
    requested: {
      tools: toolsOf(steps).sort(),
      hosts: sorted(reached.flatMap((to) => partyOf(to) ?? [])),
      commands: sorted(lines.flatMap(commandsOf).map(commandStart)),
      workspaces: sorted([...paths, ...Object.keys(site.files), ...world.files.keys()].map(workspaceOf)),
    },
    /** The checks that hold afterwards. Reads are included only if the steps have no other effect. */
    verification: effects.length > 0 ? effects : checks,
  };
}
