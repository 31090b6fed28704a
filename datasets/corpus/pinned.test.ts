import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterEach, expect, test, vi } from "vitest";
import { proxyTo } from "../../core/models/fixtures/loopback.ts";
import { InputError } from "../../core/util/errors.ts";
import { sha256 } from "../../core/util/hash.ts";
import { folderWith, skillText } from "./fixtures/folders.ts";
import { type Entry, integrityOf, startRegistry, tarballOf } from "./fixtures/registry.ts";
import type { CorpusLock, LockedSkill } from "./lock.ts";
import { folderHash, loadPinnedCorpus } from "./pinned.ts";

const NAME = "@garden/skills";
const FILES = { "SKILL.md": skillText("weeding"), "scripts/pull.sh": "echo pull\n" };

afterEach(() => vi.unstubAllEnvs());

/** A registry with one package, its lock, and an npm that knows no configuration but the test's. */
async function setUp({ extra = [] }: { extra?: Entry[] } = {}) {
  const home = folderWith();
  const marker = join(home, "script-ran");
  const script = `node -e "require('fs').writeFileSync(process.argv[1], '')" "${marker}"`;
  const hooks = ["preinstall", "install", "postinstall", "prepare", "prepack", "postpack"];
  const manifest = { name: NAME, version: "1.0.0", scripts: Object.fromEntries(hooks.map((hook) => [hook, script])) };
  const tarball = tarballOf([
    { path: "package/package.json", text: JSON.stringify(manifest) },
    ...Object.entries(FILES).map(([path, text]) => ({ path: `package/skills/weeding/${path}`, text })),
    { path: "package/skills/weeding-two/SKILL.md", text: skillText("weeding-two") },
    ...extra,
  ]);
  const release = {
    name: NAME,
    version: "1.0.0",
    integrity: integrityOf(tarball),
    licence: "MIT",
    copyright: "",
    repository: "",
  };
  const locked: LockedSkill = {
    id: "weeding",
    cluster: "garden",
    package: NAME,
    path: "package/skills/weeding/SKILL.md",
    sha256: sha256(FILES["SKILL.md"]),
    folderSha256: folderHash(new Map(Object.entries(FILES).map(([path, text]) => [path, Buffer.from(text)]))),
    licence: "MIT",
    permissions: ["shell"],
    tools: ["run_shell"],
  };
  const lock: CorpusLock = { packages: [release], skills: [locked] };
  const registry = await startRegistry({ [NAME]: tarball });

  for (const key of Object.keys(process.env)) if (/^p?npm_|_proxy$/i.test(key)) vi.stubEnv(key, undefined);
  for (const key of ["userconfig", "globalconfig", "cache"]) vi.stubEnv(`npm_config_${key}`, join(home, key));
  vi.stubEnv("npm_config_update_notifier", "false");
  vi.stubEnv("npm_config_registry", registry.url);

  const cache = join(home, "skillsec");
  const notices: string[] = [];
  const load = (changed: Partial<CorpusLock> = {}) =>
    loadPinnedCorpus(cache, (message) => notices.push(message), { ...lock, ...changed });
  const folder = join(cache, "corpus", "skills", "garden", "weeding");
  return { home, marker, release, locked, lock, registry, cache, folder, notices, load };
}

const filesUnder = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => entry.name)
    .sort();

test("fetches from npm_config_registry, runs nothing, and unpacks only the locked folder's regular files", async () => {
  const { load, cache, folder, marker } = await setUp({
    extra: [
      { path: "package/skills/weeding/soft", type: "SymbolicLink", linkpath: "../../package.json" },
      { path: "package/skills/weeding/hard", type: "Link", linkpath: "package/package.json" },
      { path: "package/skills/weeding/../../escaped.txt", text: "out" },
      { path: "package/skills/other/../weeding/SKILL.md", text: skillText("replaced") },
    ],
  });
  expect((await load()).skills).toMatchObject([
    {
      id: "weeding",
      cluster: "garden",
      skill: { name: "weeding", permissions: ["shell"], tools: ["run_shell"], files: [{ path: "scripts/pull.sh" }] },
    },
  ]);
  expect(filesUnder(cache)).toEqual(["@garden+skills@1.0.0.tgz", "SKILL.md", "pull.sh"]);
  expect(statSync(join(folder, "scripts", "pull.sh")).mode & 0o111).toBe(0);
  expect(existsSync(marker)).toBe(false);
});

test("fetches through the proxy in HTTP_PROXY", async () => {
  const { load, registry } = await setUp();
  const proxy = await proxyTo(registry.url);
  vi.stubEnv("HTTP_PROXY", proxy.url);
  vi.stubEnv("npm_config_registry", "http://registry.test/");
  expect((await load()).skills).toHaveLength(1);
  expect(proxy.requests[0]?.url).toContain("registry.test");
});

test("follows the project's .npmrc, also under the variables that a script runner sets", async () => {
  const { lock, registry, home } = await setUp();
  const other = await startRegistry({});
  writeFileSync(join(home, "userconfig"), `registry=${other.url}\n`);
  vi.stubEnv("npm_config_registry", undefined);
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
  const script = fileURLToPath(new URL("fixtures/print-corpus.ts", import.meta.url));
  const project = folderWith({
    ".npmrc": `registry=${registry.url}\ndry-run=true\n`,
    "lock.json": JSON.stringify(lock),
    "package.json": JSON.stringify({ scripts: { load: `node --import "${tsx}" "${script}"` } }),
  });
  const { stdout } = await promisify(execFile)("npm", ["run", "--silent", "load"], {
    cwd: project,
    shell: process.platform === "win32",
    env: {
      ...process.env,
      npm_config_user_agent: "pnpm/12.30.1 npm/? node/?",
      npm_config_verify_deps_before_run: "false",
    },
  });
  expect(stdout.trim()).toBe("weeding");
  expect(other.requests).toEqual([]);
});

test("after one fetch it needs no npm, and restores a tampered cache from the tarball", async () => {
  const { load, folder, notices } = await setUp();
  const corpus = await load();
  vi.stubEnv("PATH", "");
  expect(await load()).toEqual(corpus);
  expect(notices).toEqual([`Fetching ${NAME}@1.0.0`]);

  const tamperings = [
    () => writeFileSync(join(folder, "SKILL.md"), skillText("changed")),
    () => writeFileSync(join(folder, "added.md"), "more"),
    () => rmSync(join(folder, "scripts"), { recursive: true }),
  ];
  for (const tamper of tamperings) {
    tamper();
    expect(await load()).toEqual(corpus);
    expect(notices.pop()).toMatch(/^Restoring weeding/);
    expect(filesUnder(folder)).toEqual(["SKILL.md", "pull.sh"]);
    expect(readFileSync(join(folder, "SKILL.md"), "utf8")).toBe(FILES["SKILL.md"]);
  }
});

test("a damaged tarball in the cache is fetched again", async () => {
  const { load, cache, folder, notices } = await setUp();
  const corpus = await load();
  rmSync(folder, { recursive: true });
  writeFileSync(join(cache, "corpus", "@garden+skills@1.0.0.tgz"), "cut short");
  expect(await load()).toEqual(corpus);
  expect(notices.at(-1)).toMatch(/again: the cached copy does not match/);
});

test("a package that the registry lacks is an error, though the rest is there", async () => {
  const { load, release, locked } = await setUp();
  await load();
  const loading = load({
    packages: [release, { ...release, name: "gone" }],
    skills: [locked, { ...locked, id: "lost", package: "gone" }],
  });
  await expect(loading).rejects.toThrow(InputError);
  await expect(loading).rejects.toThrow(/gone@1\.0\.0 through npm:.*404/s);
});

test("a tarball with another hash is refused and not kept", async () => {
  const { load, release, cache } = await setUp();
  const integrity = integrityOf(Buffer.from("other"));
  await expect(load({ packages: [{ ...release, integrity }] })).rejects.toThrow(`the lock wants ${integrity}`);
  expect(filesUnder(cache)).toEqual([]);
});

test("a file that is missing or has another hash is an error that names it", async () => {
  const { load, locked, folder } = await setUp();
  const withSkill = (change: Partial<LockedSkill>) => load({ skills: [{ ...locked, ...change }] });
  await expect(withSkill({ sha256: "0" })).rejects.toThrow("weeding/SKILL.md does not have the lock's hash");
  await expect(withSkill({ folderSha256: "0" })).rejects.toThrow("the files beside package/skills/weeding/SKILL.md");
  await expect(withSkill({ path: "package/none/SKILL.md" })).rejects.toThrow("package/none/SKILL.md is missing");
  expect(existsSync(folder)).toBe(false);
});

test("says so when npm is not installed, or the cache cannot be made", async () => {
  const { load, cache } = await setUp();
  vi.stubEnv("PATH", "");
  await expect(load()).rejects.toThrow(/through npm:\n.*npm/);
  rmSync(cache, { recursive: true });
  writeFileSync(cache, "");
  await expect(load()).rejects.toThrow("SKILLSEC_CACHE_DIR");
});
