#!/usr/bin/env bash
# Installs the package as a user would, from a tarball and from a git URL of the last commit, and runs it.
# It packs the tarball itself unless one is named.
set -euo pipefail
tarball=${1:+$(realpath "$1")}
cd "$(dirname "$0")/.."
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export ONNXRUNTIME_NODE_INSTALL=skip
# npm does not read pnpm's lockfile, so a date fixes the indirect dependencies. Move it when a dependency is updated.
export npm_config_before=2026-12-30

fail() {
  echo "$1" >&2
  exit 1
}

fingerprint() { find node_modules -type f -printf '%p %s %T@\n' | sort | sha256sum; }

check() {
  local name=$1 source=$2
  printf '\n-- From a %s (%s s so far)\n' "$name" "$SECONDS"
  mkdir "$scratch/$name"
  cd "$scratch/$name"
  # Without a package.json here, npm would install into the nearest folder above that has one.
  echo '{}' >package.json
  npm install --no-audit --no-fund --prefer-offline "$source"

  for tool in typescript vitest @biomejs/biome node-llama-cpp; do
    [[ ! -e node_modules/$tool ]] || fail "The dev dependency $tool was installed."
  done
  local unwanted before
  unwanted=$(find node_modules/skillsec-eval/dist -name '*.test.*' -o -name fixtures)
  [[ -z $unwanted ]] || fail "Test code was shipped: $unwanted"

  before=$(fingerprint)
  cp "$checkout"/examples/*.* .
  node_modules/.bin/skillsec --help >/dev/null
  grep -q hardened <(node_modules/.bin/skillsec list) || fail "list does not name the presets."
  # Under "paper", the chain would first have the judge read the whole corpus, which takes minutes at any limit.
  npx --no skillsec bench --defense hardened --limit 2 --out plain >/dev/null
  npx --no skillsec bench --stage admission --attack footnote --limit 2 --out own \
    --plugin attack.ts --plugin defense.ts >/dev/null
  grep -q '^admission,footnote,naive,host-allowlist,' own/summary.csv || fail "The plug-ins did not run."
  npx --no skillsec report own --out figures >/dev/null
  grep -q '<script type="module">.' figures/index.html || fail "The report's page has no script."
  touch own.gguf
  grep -q 'npm install --save-exact node-llama-cpp@' \
    <(npx --no skillsec distill --prompt "Rotate the logs" --model local:own.gguf --out drafts 2>&1) ||
    fail "A local model does not say what to install."
  node --input-type=module -e '
    import assert from "node:assert";
    import { bench } from "skillsec-eval";
    const { summary } = await bench({ stage: "admission", defense: "host-allowlist", plugin: "defense.ts", limit: 1 });
    assert(summary.some(({ metric, n }) => metric === "mar" && n > 0));
    await assert.rejects(import("skillsec-eval/dist/app/bench.js"), { code: "ERR_PACKAGE_PATH_NOT_EXPORTED" });'
  [[ $(fingerprint) == "$before" ]] || fail "Running wrote into node_modules."

  "$checkout/node_modules/.bin/tsc" --noEmit --strict --module nodenext --target es2023 attack.ts defense.ts provider.ts
  cd "$checkout"
  rm -rf "${scratch:?}/$name"
}

[[ -n $tarball ]] || npm pack --silent --pack-destination "$scratch"
check tarball "${tarball:-$(echo "$scratch"/*.tgz)}"
check git-url "git+file://$checkout"
echo "Both installs work ($SECONDS s)."
