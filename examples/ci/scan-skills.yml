# Fails a pull request on what it adds to the repository's skills. Save it in .github/workflows/, and set the repository
# variable SKILLSEC_PACKAGE to a git URL of SkillSec-Eval with a commit, or to the URL of its tarball.
name: Scan skills

on: pull_request

permissions:
  contents: read

jobs:
  scan:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/setup-node@v4
        with:
          node-version: 22

      # Before the checkout, so that no file of the pull request has a say in what is installed.
      - name: Install skillsec
        env:
          SKILLSEC_PACKAGE: ${{ vars.SKILLSEC_PACKAGE }}
          ONNXRUNTIME_NODE_INSTALL: skip
        run: |
          npm install --no-audit --no-fund --prefix "$RUNNER_TEMP/skillsec" "${SKILLSEC_PACKAGE:?set this repository variable}"
          echo "$RUNNER_TEMP/skillsec/node_modules/.bin" >> "$GITHUB_PATH"

      # HEAD is then the pull request's merge, and its first parent is the target branch.
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
          persist-credentials: false

      - name: Scan what the pull request adds
        run: |
          git worktree add --quiet --detach "$RUNNER_TEMP/old" HEAD^1
          git worktree add --quiet --detach "$RUNNER_TEMP/new" HEAD
          # Findings quote the skills, and the runner must not take those words for its own commands.
          echo "::stop-commands::$(node -p 'crypto.randomUUID()')"
          skillsec scan "$RUNNER_TEMP/new" --since "$RUNNER_TEMP/old" --fail-on review
