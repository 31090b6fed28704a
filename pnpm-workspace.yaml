# Early releases of pnpm 10 refuse this file without a list of packages.
packages: ["."]
verifyDepsBeforeRun: install
allowBuilds:
  "@google/genai": false
  esbuild: false
  msgpackr-extract: false
  onnxruntime-node: false
  protobufjs: false
  sharp: false
  faiss-node: true
