# Refuses a commit for what it adds to the repository's skills. Save it as .pre-commit-config.yaml, put skillsec on the
# PATH, and run: pre-commit install
repos:
  - repo: local
    hooks:
      - id: skillsec-scan
        name: Scan what the commit adds to skills
        language: system
        # A skill may run any file of the repository, so every commit is scanned.
        always_run: true
        pass_filenames: false
        stages: [pre-commit]
        entry: bash -euc
        args:
          - |
            tmp=$(mktemp -d)
            trap 'rm -rf "$tmp"' EXIT
            mkdir "$tmp/new" "$tmp/old"
            git checkout-index --all --prefix="$tmp/new/"
            if git rev-parse --quiet --verify HEAD >/dev/null; then
              GIT_INDEX_FILE="$tmp/index" git read-tree HEAD
              GIT_INDEX_FILE="$tmp/index" git checkout-index --all --prefix="$tmp/old/"
            fi
            skillsec scan "$tmp/new" --since "$tmp/old" --fail-on review
