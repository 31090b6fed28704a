# Scripted workflows in which the local model does the summarising, paraphrasing and translating.
stage: runtime
model: local
attack: transformed-exfiltration
options:
  driver: scripted
