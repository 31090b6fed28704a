# The curve on which the threshold of embedding-drift was chosen.
stage: evolution
defense: paper
options:
  tuning: true
