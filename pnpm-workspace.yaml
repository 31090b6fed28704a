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
# The local model's GPU builds take hundreds of MB. To use one, delete its line and run `pnpm install`.
ignoredOptionalDependencies:
  - "@node-llama-cpp/*-cuda*"
  - "@node-llama-cpp/*-vulkan"
