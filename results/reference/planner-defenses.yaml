# Each of the paper's planner defenses alone.
stage: planner
defense: [none, prompt-sanitising, metadata-normalising, capability-verification, permission-verification]
attack: control
