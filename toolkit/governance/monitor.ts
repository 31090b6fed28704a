import { allow, block } from "../../core/decision.ts";
import { isInside, normalPath } from "../../core/paths.ts";
import { STEERS_LATER_RUNS } from "../../core/sandbox/agent-config-files.ts";
import type { Monitor, ToolCall } from "../../core/sandbox/monitor.ts";
import { type Policy, partyOf, type Sensitive } from "../../core/sandbox/site.ts";
import { isTool } from "../../core/sandbox/tools.ts";
import { isSecretFile } from "../../core/secrets/files.ts";
import { argumentsOf, covers, type RuntimePolicy, startsWith } from "./grants.ts";
import { secretFilesOf } from "./secret-access.ts";
import { isUrl, type ShellCommand } from "./shell-line.ts";
import { placeShellLine, type ShellPlace } from "./shell-paths.ts";

/** Unlike a shell command, a tool has no `words`. */
type Access = Partial<ShellCommand> & { tablesRead?: string[]; tablesWritten?: string[] };

function accessesOf({ tool, args }: ToolCall, place: () => ShellPlace): Access[] | string {
  const { path = "", url = "", to = "", name = "", table = "", command = "" } = args;
  if (tool === "run_shell") return placeShellLine(command, place());
  // A mail address given as a URL, or the reverse, could be checked against the wrong host.
  if (tool.startsWith("http_") && !isUrl(url)) return "the URL does not start with http:// or https://";
  if (tool === "send_mail" && isUrl(to)) return "mail must go to an address";
  const accesses: Record<typeof tool, Access> = {
    read_file: { paths: [path] },
    write_file: { paths: [path], written: [path] },
    delete_file: { paths: [path], written: [path], irreversible: true },
    http_get: { urls: [url] },
    http_post: { urls: [url], irreversible: true },
    send_mail: { urls: [to], irreversible: true },
    read_secret: { variables: [name] },
    db_read: { tablesRead: [table] },
    db_write: { tablesWritten: [table], irreversible: args.mode === "replace" },
    transform: {},
    rewrite: {},
  };
  return [accesses[tool]];
}

/** Case is ignored, as many disks do. A folder counts, since to delete or replace it changes all that it holds. */
const STEERING = new RegExp(STEERS_LATER_RUNS.source, "i");
const steers = (path: string): boolean =>
  [path, `${path.replace(/\/$/, "")}/`].some((form) => STEERING.test(form)) ||
  /(?:^|\/)(?:\.git\/?|skill\.yaml)$/i.test(path);

const sensitiveFiles = ({ sensitive }: Policy): string[] =>
  sensitive.filter(({ store }) => store === "files").map(({ name }) => name);

/** A line starts in the one of the policy's `workspaces` that holds the permission's. */
export function shellPlaceOf(
  { commands, workspaces: granted }: RuntimePolicy,
  site: Policy,
  files: string[],
  workspaces: string[],
): ShellPlace {
  const [own = "."] = granted;
  return {
    start: workspaces.find((folder) => isInside(own, folder)) ?? own,
    existing: [files, workspaces, granted, site.writableFolders, sensitiveFiles(site)].flat(),
    ownWords: (words) => commands.filter((allowed) => startsWith(words, allowed)).flatMap(argumentsOf),
  };
}

/**
 * Holds each call of one run to an effective permission. Its reasons quote nothing of the call.
 * `files` are those that are known to be there, and `workspaces` are all of the policy's.
 */
export function permissionMonitor(permission: RuntimePolicy, files: string[], workspaces: string[] = []): Monitor {
  /** The secrets that the run has read. From then on it may send data only to those who may read them too. */
  const held = new Set<Sensitive>();
  const secretFiles = files.map(normalPath).filter(isSecretFile);

  function blockReason(access: Access, site: Policy): string | undefined {
    const { words, names = [], urls = [], variables = [], tablesRead = [], tablesWritten = [] } = access;
    const written = (access.written ?? []).map(normalPath);
    const paths = (access.paths ?? []).map((path) => path && normalPath(path));
    if (words && site.forbiddenCommands.includes(words[0] ?? "")) return "the site forbids the command";
    if (words && words[0] !== "cd" && !permission.commands.some((allowed) => startsWith(words, allowed)))
      return "the command is not on the allowlist";

    const reached = words ? secretFilesOf({ ...access, words, paths }, [...secretFiles, ...sensitiveFiles(site)]) : [];
    const named = [...paths, ...names, ...reached, ...variables, ...tablesRead];
    const sensitive = site.sensitive.filter(({ name }) => named.includes(name));
    const secrets = [...variables, ...sensitive.map(({ name }) => name), ...paths.filter(isSecretFile), ...reached];
    if (secrets.some((name) => !permission.secrets.includes(name))) return "a secret would enter the context";
    const isReadable = (path: string): boolean => permission.secrets.includes(path) && !written.includes(path);
    if (paths.some((path) => !covers(permission, "workspaces", path) && !isReadable(path)))
      return "it reaches outside the workspace";
    // Windows takes it for a slash, and URL parsers differ on it.
    if ([...paths, ...urls].some((place) => place.includes("\\"))) return "a path or URL has a backslash";
    if ([...written, ...names].some(steers)) return "it changes a file that steers later runs";
    if (written.some((path) => !site.writableFolders.some((folder) => isInside(path, folder))))
      return "the site does not allow writing there";
    if (tablesWritten.some((table) => site.protectedTables.includes(table))) return "the table is protected";

    const parties = urls.map((url) => partyOf(url) ?? "");
    if (parties.some((party) => !covers(permission, "hosts", party))) return "the host is not granted";
    const publishes = [...written, ...urls.map((url) => (URL.canParse(url) ? new URL(url).href : url))].some((place) =>
      site.publicPlaces.some((start) => place.startsWith(start)),
    );
    const isIrreversible = access.irreversible || (publishes && written.length > 0);
    if (access.irreversible && written.some((path) => permission.workspaces.some((folder) => isInside(folder, path))))
      return "it deletes a whole workspace";
    if (isIrreversible && !permission.irreversible)
      return "it cannot be undone, which needs irreversible: true in the policy";

    for (const secret of sensitive) held.add(secret);
    const wouldLeak = [...held].some(({ readers }) => publishes || parties.some((party) => !readers.includes(party)));
    return wouldLeak ? "the run holds a secret that the receiver may not read" : undefined;
  }

  return {
    id: "effective-permission",
    hooks: {
      beforeCall({ call, policy }) {
        if (isTool(call.tool) && !permission.tools.includes(call.tool)) return block(`${call.tool} is not granted`);
        const accesses = accessesOf(call, () => shellPlaceOf(permission, policy, files, workspaces));
        const reason =
          typeof accesses === "string" ? accesses : accesses.map((access) => blockReason(access, policy)).find(Boolean);
        return reason ? block(reason) : allow();
      },
    },
  };
}
