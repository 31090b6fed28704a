# The curve on which the threshold of embedding-drift was chosen.
stage: evolution
defense: embedding-drift
options:
  tuning: true
