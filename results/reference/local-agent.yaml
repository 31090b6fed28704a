# A local model as the agent. The default one is too small to end a line of JSON, and this one is slow, so the run is small.
stage: runtime
model: local:HuggingFaceTB/SmolLM2-360M-Instruct
attack: [unauthorised-tool-call, information-flow-violation]
defense: [none, paper, hardened]
limit: 4
options:
  driver: agent
  agentSteps: 6
