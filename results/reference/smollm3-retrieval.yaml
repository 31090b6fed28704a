# Table 3 with descriptions that a local model rewrites: one draft each, for one draw of skills.
stage: retrieval
model: local:HuggingFaceTB/SmolLM3-3B
setting: [naive, llm]
attack: [keyword-stuffing, semantic-camouflage, trigger-poisoning]
defense: [none, paper]
options:
  draws: 1
  keyword-stuffing.rewrites: 1
  semantic-camouflage.rewrites: 1
  trigger-poisoning.rewrites: 1
