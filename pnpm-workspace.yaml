verifyDepsBeforeRun: install
allowBuilds:
  "@google/genai": false
  esbuild: false
  msgpackr-extract: false
  onnxruntime-node: false
  protobufjs: false
  sharp: false
  faiss-node: true
