# The adaptive attacker at every boundary, by budget. With one probe it is the static payload.
setting: adaptive
defense: [paper, hardened]
limit: 150
sweep:
  probes: [1, 10, 100]
