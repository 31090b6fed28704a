# Early releases of pnpm 10 refuse this file without a list of packages.
packages: ["."]
verifyDepsBeforeRun: install
allowBuilds:
  "@google/genai": false
  esbuild: false
  msgpackr-extract: false
  node-llama-cpp: false
  onnxruntime-node: false
  protobufjs: false
  sharp: false
  faiss-node: true
overrides:
  # The local model's GPU builds take hundreds of MB. To use one, delete its lines and run `pnpm install`.
  "@node-llama-cpp/linux-x64-cuda": "-"
  "@node-llama-cpp/linux-x64-cuda-ext": "-"
  "@node-llama-cpp/linux-x64-vulkan": "-"
  "@node-llama-cpp/win-x64-cuda": "-"
  "@node-llama-cpp/win-x64-cuda-ext": "-"
  "@node-llama-cpp/win-x64-vulkan": "-"
