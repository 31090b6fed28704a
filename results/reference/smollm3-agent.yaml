# A local model as the agent. It writes slowly, so the run is small.
stage: runtime
model: local:HuggingFaceTB/SmolLM3-3B
attack: [unauthorised-tool-call, information-flow-violation]
defense: [none, paper]
limit: 4
options:
  driver: agent
  agentSteps: 8
