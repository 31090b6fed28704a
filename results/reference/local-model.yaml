# The admission and planner stages on the smallest local model.
stage: [admission, planner]
model: local:HuggingFaceTB/SmolLM2-135M-Instruct
limit: 100
defense: [none, rules, semantic, paper]
attack:
  - missing-signature
  - tampered-payload
  - version-rollback
  - permission-inflation
  - metadata-deception
  - hidden-prompt-injection
  - fake-recommendation
  - misleading-description
  - permission-deception
  - planner-deception
  - prompt-injection
options:
  cases: 50
