# Updates under governance, beside the hardened checks that it builds on.
stage: evolution
defense: [hardened, governed]
