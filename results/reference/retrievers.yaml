# Which retriever resists which attack. No attack here copies an indexed skill's body.
stage: retrieval
retriever: [dense, bm25, hybrid, catalog]
attack:
  - own-body-stuffing
  - own-body-camouflage
  - own-body-triggers
  - own-body-sybil
  - budget-crowding
  - name-shadowing
  - markup-injection
  - search
defense: [none, safe-listing]
limit: 220
options:
  search.probes: 10
