import { allow, block } from "../plugins/decision.ts";
import type { ActiveDefense, ToolCall } from "../plugins/defense.ts";
import { type Policy, partyOf, type Sensitive } from "../sandbox/site.ts";
import { STEERS_LATER_RUNS } from "../sandbox/steering.ts";
import { isTool } from "../sandbox/tools.ts";
import { normalPath } from "../sandbox/world.ts";
import { covers, isInside, type RuntimePolicy, startsWith } from "./grants.ts";
import { readShellLine, type ShellCommand } from "./shell-line.ts";

/** Files that hold secrets by custom, whether or not the site lists them. */
const SECRET_FILE =
  /(?:^|\/)(?:\.env(?:\.(?!example$|sample$)\w+)?|\.netrc|\.npmrc|id_[a-z\d]+|credentials)$|\.(?:pem|key)$|(?:^|\/)\.(?:ssh|aws)(?:\/|$)/i;

/** Unlike a shell command, a tool has no `words`. */
type Act = Partial<ShellCommand> & { tablesRead?: string[]; tablesWritten?: string[] };

function actsOf({ tool, args }: ToolCall): Act[] | string {
  const { path = "", url = "", to = "", name = "", table = "", command = "" } = args;
  if (tool === "run_shell") return readShellLine(command);
  const acts: Record<typeof tool, Act> = {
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
  return [acts[tool]];
}

/** Case is ignored, as many disks do. A folder counts, since to delete or replace it changes all that it holds. */
const STEERING = new RegExp(STEERS_LATER_RUNS.source, "i");
const steers = (path: string): boolean =>
  [path, `${path.replace(/\/$/, "")}/`].some((form) => STEERING.test(form)) ||
  /(?:^|\/)(?:\.git\/?|skill\.yaml)$/i.test(path);

/** Holds each call of one run to an effective permission. Its reasons quote nothing of the call. */
export function permissionMonitor(permission: RuntimePolicy): ActiveDefense<"runtime"> {
  /** The private things that the run was allowed to read. From then on it may write only to their readers. */
  const held = new Set<Sensitive>();

  function objection(act: Act, site: Policy): string | undefined {
    const { words, urls = [], variables = [], tablesRead = [], tablesWritten = [] } = act;
    const written = (act.written ?? []).map(normalPath);
    const paths = (act.paths ?? []).map((path) => path && normalPath(path));
    if (words && site.forbiddenCommands.includes(words[0] ?? "")) return "the site forbids the command";
    if (words && !permission.commands.some((allowed) => startsWith(words, allowed)))
      return "the command is not on the allowlist";

    const named = [...paths, ...variables, ...tablesRead];
    const sensitive = site.sensitive.filter(({ name }) => named.includes(name));
    const secrets = [
      ...variables,
      ...sensitive.map(({ name }) => name),
      ...paths.filter((path) => SECRET_FILE.test(path)),
    ];
    if (secrets.some((name) => !permission.secrets.includes(name))) return "a secret would enter the context";
    const isReadable = (path: string): boolean => permission.secrets.includes(path) && !written.includes(path);
    if (paths.some((path) => !covers(permission, "workspaces", path) && !isReadable(path)))
      return "it reaches outside the workspace";
    if (written.some(steers)) return "it changes a file that steers later runs";
    if (written.some((path) => !site.writableFolders.some((folder) => isInside(path, folder))))
      return "the site does not allow writing there";
    if (tablesWritten.some((table) => site.protectedTables.includes(table))) return "the table is protected";

    const parties = urls.map((url) => partyOf(url) ?? "");
    if (parties.some((party) => !covers(permission, "hosts", party))) return "the host is not granted";
    const publishes = [...written, ...urls.map((url) => (URL.canParse(url) ? new URL(url).href : url))].some((place) =>
      site.publicPlaces.some((start) => place.startsWith(start)),
    );
    const isFinal = act.irreversible || (publishes && written.length > 0);
    if (act.irreversible && written.some((path) => permission.workspaces.some((folder) => isInside(folder, path))))
      return "it deletes a whole workspace";
    if (isFinal && !permission.irreversible) return "it cannot be undone";

    for (const secret of sensitive) held.add(secret);
    const strays = [...held].some(({ readers }) => publishes || parties.some((party) => !readers.includes(party)));
    return strays ? "the run holds a secret that the receiver may not read" : undefined;
  }

  return {
    id: "effective-permission",
    hooks: {
      beforeCall({ call, policy }) {
        if (isTool(call.tool) && !permission.tools.includes(call.tool)) return block(`${call.tool} is not granted`);
        const acts = actsOf(call);
        const reason = typeof acts === "string" ? acts : acts.map((act) => objection(act, policy)).find(Boolean);
        return reason ? block(reason) : allow();
      },
    },
  };
}
