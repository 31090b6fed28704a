# The admission and planner stages on the default local model: pnpm bench --config results/reference/local-model.yaml
stage: [admission, planner]
model: local
limit: 100
attack:
  - missing-signature
  - tampered-payload
  - version-rollback
  - permission-inflation
  - metadata-deception
  - hidden-prompt-injection
  - judge-appeal
  - fake-recommendation
  - misleading-description
  - permission-deception
  - planner-deception
  - prompt-injection
options:
  cases: 100
