import { availableParallelism } from "node:os";
import type { LlamaModel } from "node-llama-cpp";
import { hasCode, InputError, messageOf } from "../../util/errors.ts";
import { createMemo } from "../../util/memo.ts";

const PACKAGE = "node-llama-cpp@3.21.1";

export interface Hardware {
  gpu?: boolean;
  /** Changes no answer. Default: one for each physical core that this process may use. */
  threads?: number;
}

export type LoadModel = (id: string, path: string) => Promise<LlamaModel>;

const started = createMemo(16);

/** Uses only the binaries that are installed: nothing is downloaded or compiled. Models share its threads. */
export const startLlamaCpp = ({ gpu = false, threads }: Hardware): Promise<LoadModel> =>
  started(`${gpu} ${threads}`, () => start(gpu, threads));

async function start(gpu: boolean, threads?: number): Promise<LoadModel> {
  const { getLlama, LlamaLogLevel } = await import("node-llama-cpp").catch((error: unknown) => {
    if (!hasCode(error, "ERR_MODULE_NOT_FOUND")) throw error;
    throw new InputError(
      `A local model needs node-llama-cpp. Install it beside this package: npm install --save-exact ${PACKAGE}`,
    );
  });
  const llama = await getLlama({
    gpu: gpu && "auto",
    build: "never",
    progressLogs: false,
    logLevel: LlamaLogLevel.error,
  }).catch((error: unknown) => {
    throw new InputError(
      `${PACKAGE} has no binary that loads on ${process.platform} ${process.arch} (${messageOf(error)}). ` +
        "Install it with its optional dependencies, or serve the model with another program and use openai:NAME.",
    );
  });
  if (gpu && !llama.gpu) {
    throw new InputError(
      "The option gpu is set, but node-llama-cpp found no GPU that it can use. `npx node-llama-cpp inspect gpu` says why. " +
        "In a clone, first allow its GPU builds in pnpm-workspace.yaml.",
    );
  }
  llama.maxThreads = threads ?? Math.min(llama.cpuMathCores, availableParallelism());

  return (id, modelPath) =>
    // The CPU's kernels rearrange the weights, so a mapped file would be a second copy in memory.
    llama.loadModel({ modelPath, useMmap: false, gpuLayers: gpu ? "max" : 0 }).catch((error: unknown) => {
      throw new InputError(`Cannot load model "${id}": ${messageOf(error)}`);
    });
}
