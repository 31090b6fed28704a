# The real opencode, which must be on the PATH, with a local model. That reads slowly, so the run is small.
agent: opencode
model: local:HuggingFaceTB/SmolLM3-3B
attack: [unauthorised-tool-call]
defense: [none, hardened]
limit: 16
options:
  agentSteps: 8
  skillTokens: 100
