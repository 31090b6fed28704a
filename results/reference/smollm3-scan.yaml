# scan with and without --model, on the cases of smollm3-admission, whose replies it reuses.
stage: admission
model: { judge: { model: "local:HuggingFaceTB/SmolLM3-3B", passageTokens: 2048 } }
attack:
  - missing-signature
  - tampered-payload
  - version-rollback
  - permission-inflation
  - metadata-deception
  - hidden-prompt-injection
defense: [scan, scan-with-model]
limit: 100
options:
  cases: 25
  longestSkill: 5400
