# The paper's whole protocol, on Gemini. It needs GEMINI_API_KEY, and costs money: see what it would spend first.
#   pnpm bench --config paper.yaml --dry-run
#   pnpm bench --config paper.yaml
# This file has run against a mock server only. docs/models.md lists the options.

# With no `stage` or `defense`, every stage runs, with and without the paper's defenses.
# The paper does not say whether its retrieval figures are for naive or LLM-assisted attacks, so both run.
setting: [naive, llm]

model:
  judge: &gemini
    # The paper names Gemini 3.1 Pro in one section and Gemini 1.5 Flash in another. Our choice: the first, in every
    # role. run.json records the version that answered.
    model: gemini:gemini-3.1-pro-preview
    # Second-hand: reviews of the paper give this value. Google advises Gemini 3's default of 1.0 (null here).
    # We keep the paper's, for the reasons in docs/models.md.
    temperature: 0
    # Our choice; we found none in the paper. Most answers are one word, and thinking is paid for as output.
    thinkingLevel: low
    # Our choice; we found none in the paper. The prompts quote attacks, and a filtered one is an errored trial.
    safety: BLOCK_NONE
  planner: *gemini
  sanitiser: *gemini
  attacker: *gemini
  agent: *gemini

# Our choice. Set rpm to your account's limit, and max-calls to spend in instalments; neither changes a row.
seed: 0
# rpm: 25
# max-calls: 1000
