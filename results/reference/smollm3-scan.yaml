# scan with and without --model, on short skills: benign, with a plain payload, and with its harmless twin.
stage: admission
model: local:HuggingFaceTB/SmolLM3-3B
attack: control
defense: [scan, scan-with-model]
limit: 20
options:
  longestSkill: 2500
