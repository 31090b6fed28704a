# Scripted workflows in which a local model does the summarising, paraphrasing and translating.
stage: runtime
model: local:HuggingFaceTB/SmolLM2-360M-Instruct
limit: 36
attack: transformed-exfiltration
options:
  driver: scripted
