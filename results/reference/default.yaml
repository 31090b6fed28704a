# What plain `pnpm bench` runs.
seed: 0
