#!/usr/bin/env bash
# Builds the faiss-node addon against the system's FAISS, for machines that cannot fetch its binary from GitHub.
#
#   apt-get install g++ libfaiss-dev libopenblas-dev
#   scripts/build-faiss.sh
#
# Run it again after a change of dependencies: pnpm then retries the download, and removes the package if that fails.
set -euo pipefail
cd "$(dirname "$0")/.."

package=node_modules/faiss-node
compiler=${CXX:-g++}

fail() {
  echo "build-faiss: $1" >&2
  exit 1
}

addon_works() {
  node -e '
    const index = new (require("faiss-node").IndexFlatL2)(2);
    index.add([1, 0, 0, 1]);
    process.exitCode = index.search([0, 1], 1).labels[0] === 1 ? 0 : 1;
  '
}

if addon_works 2>/dev/null; then
  echo "faiss-node already works." >&2
  exit 0
fi

"$compiler" -x c++ -E - <<<'#include <faiss/Index.h>' >/dev/null 2>&1 ||
  fail "needs a C++ compiler and FAISS's headers: apt-get install g++ libfaiss-dev libopenblas-dev"
node_headers=$(node -p 'path.resolve(process.execPath, "../../include/node")')
[[ -f $node_headers/node_api.h ]] || fail "Node's headers are not in $node_headers"

if [[ ! -f $package/src/faiss.cc ]]; then
  # When an optional package's install script fails, pnpm 12 deletes its files but leaves its folder, and from then
  # on takes the empty folder for an installed package.
  rm -rf node_modules/.pnpm/faiss-node@*/node_modules/faiss-node
  npx -y pnpm@12.30.1 install --frozen-lockfile --ignore-scripts >&2
  [[ -f $package/src/faiss.cc ]] || fail "pnpm did not install faiss-node. Are optional dependencies turned off?"
fi

package=$(cd "$package" && pwd -P)
addon_headers=$(cd "$package" && node -p 'path.dirname(require.resolve("node-addon-api/package.json"))')
mkdir -p "$package/build/Release"
draft=$(mktemp -d "$package/build/draft.XXXXXX")
trap 'rm -rf "$draft"' EXIT

# The addon uses faiss::idx_t, which came with FAISS 1.7.4. Debian 12 has 1.7.3.
cat >"$draft/compat.h" <<'HEADER'
#include <faiss/Index.h>
#if FAISS_VERSION_MAJOR * 10000 + FAISS_VERSION_MINOR * 100 + FAISS_VERSION_PATCH < 10704
namespace faiss { using idx_t = Index::idx_t; }
#endif
HEADER

"$compiler" -std=c++17 -O2 -shared -fPIC -fopenmp -DNAPI_VERSION=8 \
  -include "$draft/compat.h" -I"$addon_headers" -I"$node_headers" \
  "$package/src/faiss.cc" -lfaiss -lopenblas -o "$draft/addon"
# A run that starts meanwhile must never load half a file.
mv "$draft/addon" "$package/build/Release/faiss-node.node"

addon_works || fail "the addon was built but does not work"
echo "Built faiss-node against the system's FAISS." >&2
