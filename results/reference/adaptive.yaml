# The adaptive attacker at every boundary and through the chain, by budget.
setting: adaptive
defense: [none, paper, hardened]
limit: 150
sweep:
  probes: [0, 1, 10, 100]
