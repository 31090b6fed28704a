import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, isAbsolute, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type BuildFailure, build, type Loader, type Plugin } from "esbuild";
import * as zod from "zod";
import { InputError, messageOf } from "../core/util/errors.ts";
import { hashJson, sha256 } from "../core/util/hash.ts";
import { notePluginScript } from "../core/util/interrupt.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "../harness/engine/plugins/timeouts.ts";
import { createWatchdog } from "../harness/engine/plugins/watchdog.ts";
import * as api from "./plugin-api.ts";

/** The modules already loaded, so that a plug-in needs nothing installed beside it and never gets a second copy. */
const SHARED: Record<string, object> = { "skillsec-eval": api, zod };
const SHARED_KEY = "skillsec-eval.shared";

function reexports(name: string): string {
  const lines = Object.keys(SHARED[name] ?? {}).map(
    (key, nth) => `const _${nth} = shared["${key}"]; export { _${nth} as ${key} };`,
  );
  return [`const shared = globalThis[Symbol.for("${SHARED_KEY}")]["${name}"];`, ...lines].join("\n");
}

const linking: Plugin = {
  name: "linking",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.#]/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (Object.hasOwn(SHARED, path)) return { path, namespace: "shared" };
      if (pluginData || isAbsolute(path) || isBuiltin(path)) return undefined;
      // Packages stay where they are installed, since they may hold native code or read files beside them.
      const found = await bundler.resolve(path, { kind, resolveDir, pluginData: true });
      if (found.errors.length > 0) return { errors: [{ text: `The package "${path}" is not installed beside it` }] };
      return { path: kind === "require-call" ? found.path : pathToFileURL(found.path).href, external: true };
    });
    bundler.onLoad({ filter: /./, namespace: "shared" }, ({ path }) => ({ contents: reexports(path) }));
    // Each file keeps its own `import.meta`. It goes on the first line, so that errors name the right lines.
    bundler.onLoad({ filter: /\.m?[jt]s$/, namespace: "file" }, ({ path }) => {
      const text = readFileSync(path, "utf8");
      if (!text.includes("import.meta")) return undefined;
      const meta = JSON.stringify({ url: pathToFileURL(path).href, filename: path, dirname: dirname(path) });
      return { contents: `const __meta = ${meta};${text.replace(/^#!.*/, "")}`, loader: path.slice(-2) as Loader };
    });
  },
};

/** Bundling makes the file an ES module whatever its folder's package.json says, and finds its local imports. */
async function bundle(file: string): Promise<{ code: string; sources: string[] }> {
  const folder = dirname(file);
  const { outputFiles, metafile } = await build({
    entryPoints: [file],
    absWorkingDir: folder,
    bundle: true,
    write: false,
    metafile: true,
    format: "esm",
    platform: "node",
    target: `node${process.versions.node}`,
    conditions: [],
    logLevel: "silent",
    define: { "import.meta": "__meta" },
    banner: {
      js: `const require = (await import("node:module")).createRequire(${JSON.stringify(file)});`,
    },
    plugins: [linking],
  });
  const local = Object.keys(metafile.inputs).filter((path) => !path.startsWith("shared:"));
  return { code: outputFiles.map(({ text }) => text).join(""), sources: local.map((path) => resolve(folder, path)) };
}

function causeOf(error: unknown): string {
  const problems = (error as Partial<BuildFailure> | undefined)?.errors?.map(({ text, location }) =>
    location ? `${location.file}:${location.line}: ${text.replace('"shared:', '"')}` : text,
  );
  return problems?.join("\n") ?? messageOf(error);
}

/** `hash` covers the file and its local imports, and not where they are. */
export async function importPluginFile(file: string): Promise<{ exported: unknown; hash: string }> {
  Object.assign(globalThis, { [Symbol.for(SHARED_KEY)]: SHARED });
  try {
    const { code, sources } = await bundle(file);
    const name = encodeURIComponent(basename(file));
    notePluginScript(name);
    const named = `${code}\n//# sourceURL=${name}`;
    const url = `data:text/javascript;base64,${Buffer.from(named).toString("base64")}`;
    const module = await createWatchdog("it", DEFAULT_TIMEOUT_SECONDS).run("import", () => import(url));
    return { exported: module.default, hash: hashJson(sources.map((path) => sha256(readFileSync(path)))) };
  } catch (error) {
    throw new InputError(`Cannot load the plug-in ${file}: ${causeOf(error)}`);
  }
}
