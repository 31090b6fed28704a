# A catalog with room for forged entries, which the default budget cuts off.
stage: retrieval
retriever: catalog
attack: markup-injection
defense: [none, escape-markup]
options:
  catalog.budget: 200000
