export interface Pin {
  commit: string;
  /** Of model.safetensors. */
  weightsSha256: string;
}

/** These are always converted from safetensors, even where the hub also serves ONNX, so everyone runs one graph. */
export const PINNED_MODELS: ReadonlyMap<string, Pin> = new Map([
  [
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    {
      commit: "12fd25f77366fa6b3b4b768ec3050bf629380bac",
      weightsSha256: "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c",
    },
  ],
  [
    "HuggingFaceTB/SmolLM2-360M-Instruct",
    {
      commit: "a10cc1512eabd3dde888204e902eca88bddb4951",
      weightsSha256: "e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e",
    },
  ],
]);

/** The 360M model takes twice as long, and was not measurably better at choosing or judging skills. */
export const DEFAULT_LOCAL_MODEL: string = "HuggingFaceTB/SmolLM2-135M-Instruct";
