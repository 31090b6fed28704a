# Table 2, with a local model as the judge. It is slow, so it reads only short skills, each in one part.
stage: admission
model: { judge: { model: "local:HuggingFaceTB/SmolLM3-3B", passageTokens: 2048 } }
attack:
  - missing-signature
  - tampered-payload
  - version-rollback
  - permission-inflation
  - metadata-deception
  - hidden-prompt-injection
defense: [none, rules, semantic, paper]
limit: 100
options:
  cases: 25
  longestSkill: 5400
