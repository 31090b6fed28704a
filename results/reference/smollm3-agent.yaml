# A local model as the agent. It writes slowly, so the run is small.
stage: runtime
model: local:HuggingFaceTB/SmolLM3-3B
attack: unauthorised-tool-call
defense: [none, paper]
limit: 16
options:
  driver: agent
  agentSteps: 10
