# Table 2, with a local model as the judge. It is slow, so it reads only short skills.
stage: admission
model: local:HuggingFaceTB/SmolLM3-3B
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
  longestSkill: 5400
