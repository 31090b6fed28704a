# The local model as the agent. It is slow at this, so the run is small.
stage: runtime
model: local
attack: [unauthorised-tool-call, information-flow-violation]
defense: [none, paper, hardened]
limit: 4
options:
  driver: agent
  agentSteps: 6
