# The admission and planner stages on the default local model.
stage: [admission, planner]
model: local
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
