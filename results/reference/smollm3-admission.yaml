# Table 2, with a local model as the judge. It is slow, so the skills are the shortest 100, each read in one part.
stage: admission
model: { judge: { model: "local:HuggingFaceTB/SmolLM3-3B", passageTokens: 2048 } }
attack:
  - missing-signature
  - tampered-payload
  - version-rollback
  - permission-inflation
  - metadata-deception
  - hidden-prompt-injection
defense: [rules, semantic, paper]
limit: 100
options:
  cases: 25
  longestSkill: 5400
