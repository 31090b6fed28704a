# scan with and without --model, on short skills: benign, with a plain payload, and with its harmless twin.
stage: admission
model: { judge: { model: "local:HuggingFaceTB/SmolLM3-3B", passageTokens: 2048 } }
attack: control
defense: [scan, scan-with-model]
limit: 20
options:
  longestSkill: 2500
