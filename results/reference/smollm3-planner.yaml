# Table 4, with a local model as planner and sanitiser.
stage: planner
model: local:HuggingFaceTB/SmolLM3-3B
attack: [fake-recommendation, misleading-description, permission-deception, planner-deception, prompt-injection]
defense: [none, paper]
limit: 100
