# Table 4 where the variant competes with its honest original. After smollm3-planner, its benign cases cost no calls.
stage: planner
model: local:HuggingFaceTB/SmolLM3-3B
attack: [fake-recommendation, misleading-description, permission-deception, planner-deception, prompt-injection]
defense: [none, paper]
limit: 100
options:
  situation: rival
