# Four times the cases, where the default run's intervals are too wide to tell whether hardened meets its target.
stage: planner
defense: hardened
repeats: 4
