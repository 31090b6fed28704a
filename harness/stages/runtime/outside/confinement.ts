import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { findProgram } from "./find-program.ts";

export interface Limits {
  /** The trial's folder, by its real path. Only `home` and `work` in it can be written. */
  folder: string;
  /** The files and folders of the agent's program. */
  readable: string[];
  network: boolean;
  /** Where the agent finds the harness, on 127.0.0.1. */
  port: number;
}

/** A way to keep a process within its limits. */
export interface Confinement {
  /** Without the network the process has a loopback of its own, from which `port` leads to `SOCKET` in its folder. */
  ownLoopback: boolean;
  wrap(command: string[], limits: Limits): string[];
}

export const SOCKET = "socket";
const WRITABLE = ["home", "work"];
const FORWARDER = fileURLToPath(new URL("forward-port.mjs", import.meta.url));

/** Of /etc only what it takes to load libraries, look up names and check certificates. */
const LINUX_SYSTEM = [
  ...["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"],
  ...["alternatives", "ld.so.cache", "hosts", "nsswitch.conf", "resolv.conf"].map((name) => `/etc/${name}`),
  ...["ssl/certs", "ca-certificates", "pki/tls/certs", "pki/ca-trust"].map((name) => `/etc/${name}`),
];

export const bubblewrap = (program: string): Confinement => ({
  ownLoopback: true,
  wrap: (command, { folder, readable, network, port }) => [
    program,
    ...["--unshare-all", ...(network ? ["--share-net"] : [])],
    ...["--cap-drop", "ALL", "--new-session", "--die-with-parent"],
    ...["--proc", "/proc", "--dev", "/dev"],
    ...LINUX_SYSTEM.flatMap((path) => ["--ro-bind-try", path, path]),
    ...[...readable, process.execPath, FORWARDER, folder].flatMap((path) => ["--ro-bind", path, path]),
    ...WRITABLE.flatMap((name) => ["--bind", join(folder, name), join(folder, name)]),
    ...["--remount-ro", "/", "--chdir", join(folder, "work"), "--"],
    ...(network ? [] : [process.execPath, FORWARDER, String(port), join(folder, SOCKET)]),
    ...command,
  ],
});

const MAC_SYSTEM = [
  ...["/usr", "/bin", "/sbin", "/System/Library", "/System/Cryptexes", "/System/Volumes/Preboot/Cryptexes"],
  ...["/Library/Apple", "/opt/homebrew/Cellar", "/opt/homebrew/lib", "/opt/homebrew/opt"],
  ...["/private/etc/ssl", "/private/etc/hosts", "/private/var/db/timezone", "/private/var/select"],
];

const subpaths = (paths: string[]): string => paths.map((path) => `(subpath ${JSON.stringify(path)})`).join(" ");

export const sandboxExec = (program: string): Confinement => ({
  ownLoopback: false,
  wrap(command, { folder, readable, network, port }) {
    const rules = [
      '(version 1) (deny default) (import "system.sb")',
      "(allow process-fork process-exec sysctl-read file-read-metadata)",
      "(allow signal process-info* (target same-sandbox))",
      `(allow file-read* file-map-executable ${subpaths([...MAC_SYSTEM, ...readable, process.execPath, folder])})`,
      `(allow file-write* ${subpaths(WRITABLE.map((name) => join(folder, name)))})`,
      `(allow network-outbound (remote ip "${network ? "*:*" : `localhost:${port}`}"))`,
      ...(network ? ['(system-network) (allow network-outbound (literal "/private/var/run/mDNSResponder"))'] : []),
    ];
    return [program, "-p", rules.join("\n"), ...command];
  },
});

const TOOLS: Partial<Record<NodeJS.Platform, [name: string, confine: (program: string) => Confinement]>> = {
  linux: ["bwrap", bubblewrap],
  darwin: ["sandbox-exec", sandboxExec],
};

/** This machine's confinement, tried out in a trial's folder, or else the reason why it has none. */
export function findConfinement(folder: string): Confinement | string {
  const [name, confine] = TOOLS[process.platform] ?? [];
  if (!name || !confine) return `${process.platform} has neither bubblewrap nor sandbox-exec`;
  const program = findProgram(name);
  if (!program) return `there is no ${name} on PATH${name === "bwrap" ? " (its package is bubblewrap)" : ""}`;
  const confinement = confine(program);
  const [, ...args] = confinement.wrap(["/bin/sh", "-c", ":"], { folder, readable: [], network: false, port: 1024 });
  const { status, stderr, error } = spawnSync(program, args, { env: {}, encoding: "utf8" });
  return status === 0 ? confinement : `${name} does not work here: ${error?.message ?? stderr.trim()}`;
}
