import { availableParallelism } from "node:os";
import { InputError, messageOf } from "../util/errors.ts";

/** The last release with a binary for Intel macOS. */
const INTEL_MAC_RUNTIME = "1.23.2";

const INTEL_MAC_HINT = `On Apple silicon, use an arm64 build of Node. On an Intel Mac, use onnxruntime-node ${INTEL_MAC_RUNTIME}:
  in a clone, add \`onnxruntime-node: ${INTEL_MAC_RUNTIME}\` under \`overrides\` in pnpm-workspace.yaml and run \`pnpm install\`;
  with npm, run \`npm pkg set overrides.onnxruntime-node=${INTEL_MAC_RUNTIME}\`, delete node_modules and package-lock.json, and run \`npm install\`.`;

const GENERAL_HINT =
  "It has binaries for Linux with glibc and for Windows, on x64 and arm64, and for macOS on arm64. On one of those, install the dependencies again; elsewhere, run in a Debian container such as node:20.";

/** Loaded on first use, so that a command that needs no model runs where the native runtime cannot. */
export async function loadTransformers(): Promise<typeof import("@huggingface/transformers")> {
  try {
    return await import("@huggingface/transformers");
  } catch (error) {
    const message = messageOf(error);
    if (!/onnxruntime/.test(message)) throw error;
    const system = `${process.platform} ${process.arch}`;
    const hint = system === "darwin x64" ? INTEL_MAC_HINT : GENERAL_HINT;
    throw new InputError(
      `The embedding model and local models need onnxruntime-node, which has no binary that loads on ${system} (${message.split("\n", 1)[0]}).\n${hint}`,
    );
  }
}

/** Beyond this a small model gains little, and a shared machine loses much. */
const MAX_THREADS = 8;

/** Threads that spin while they wait halve the speed as soon as anything else wants a core. */
export function sessionOptions(): { intraOpNumThreads: number; extra: Record<string, unknown> } {
  return {
    intraOpNumThreads: Math.min(availableParallelism(), MAX_THREADS),
    extra: { session: { intra_op: { allow_spinning: "0" } } },
  };
}
