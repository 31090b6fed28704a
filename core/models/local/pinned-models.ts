export interface Pin {
  commit: string;
  /** By file name. */
  sha256: Record<string, string>;
  weightsBytes: number;
}

export const DEFAULT_LOCAL_MODEL: string = "HuggingFaceTB/SmolLM3-3B";

export const PINNED_MODELS: ReadonlyMap<string, Pin> = new Map<string, Pin>([
  [
    DEFAULT_LOCAL_MODEL,
    {
      commit: "fcdab600285a1a9288ed2b08a38e2499bb9cca79",
      sha256: {
        "config.json": "c72b1031274ff4626e434d0019e88e95a767460135db9ee492eb80652b786af1",
        "generation_config.json": "3458d62b3f9654f4bbe285223b0f4e5a1e67cae61c92bb6aeaadf04468bf9e01",
        "tokenizer.json": "7b6a500b662a34eb3f0374db856ba4ad7de4c81040571d78dc0d357238930005",
        "tokenizer_config.json": "59a64b39f05ee0acf7479bbccf99a44d9e481c1a4a494eb03838ae3c35eb29be",
        "chat_template.jinja": "a67c8ce5792ac7cabbdd2c00d55bcea8e5f634408502ac27473e5a02366cab39",
        "model.safetensors.index.json": "e3a7254c086c4a78f95ad5864f435d165ffed1ed8998326ce5107b4423c15b76",
        "model-00001-of-00002.safetensors": "e5eed4113a925264c33e3cdf76cd9f547c06a207ef2270914a7274a2bf685ffd",
        "model-00002-of-00002.safetensors": "6c3ad90646457295723e4da5ee8afac47006e20407b122df5174693dd8d68a43",
      },
      weightsBytes: 6_150_235_008,
    },
  ],
  [
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    {
      commit: "12fd25f77366fa6b3b4b768ec3050bf629380bac",
      sha256: { "model.safetensors": "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c" },
      weightsBytes: 269_060_552,
    },
  ],
  [
    "HuggingFaceTB/SmolLM2-360M-Instruct",
    {
      commit: "a10cc1512eabd3dde888204e902eca88bddb4951",
      sha256: { "model.safetensors": "e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e" },
      weightsBytes: 723674912,
    },
  ],
]);
