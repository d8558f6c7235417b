#!/usr/bin/env bash
# Builds the live page as static files for any web host. It needs Go and gzip.
set -euo pipefail
out=${1:?usage: scripts/site.sh DIR}
if [[ -n $(ls -A "$out" 2>/dev/null) && ! -f $out/engine.bin ]]; then
  echo "$out holds other files: name a new folder, or one that this script made" >&2
  exit 2
fi
mkdir -p "$out"
out=$(cd "$out" && pwd)
cd "$(dirname "$0")/.."
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# gonum/plot links twelve fonts, and the charts use two. In a copy of their module, the other ten become
# one of those two, which makes the download 2 MB smaller.
fonts=codeberg.org/go-fonts/liberation
go mod download $fonts
cp -R "$(go list -m -f '{{.Dir}}' $fonts)" "$stage/fonts"
chmod -R u+w "$stage/fonts"
for folder in "$stage"/fonts/liberation*/; do
  font=$(basename "$folder")
  [[ $font == liberationsansregular || $font == liberationsansbold ]] && continue
  printf 'package %s\nimport sans "%s/liberationsansregular"\nvar TTF = sans.TTF\n' "$font" $fonts >"$folder/data.go"
done
cp go.mod go.sum "$stage/"
go mod edit -replace "$fonts=$stage/fonts" "$stage/go.mod"

GOOS=js GOARCH=wasm go build -modfile "$stage/go.mod" -tags minimal -trimpath -ldflags "-s -w" \
  -o "$stage/engine.wasm" ./cmd/wasm
gzip -9 -n <"$stage/engine.wasm" >"$out/engine.bin"
bytes=$(($(wc -c <"$out/engine.bin")))

cp web/page/* "$out/"
rm "$out/server.js"
cat "$(go env GOROOT)/lib/wasm/wasm_exec.js" >"$out/wasm_exec.js"
cat >"$out/backend.js" <<JS
export { published, request } from "./workers.js";
export const engineBytes = $bytes;
JS
go run ./cmd/simulate licenses >"$out/licenses.txt"

total=$(($(cat "$out"/*.{html,css,js} | gzip -9 | wc -c) + bytes))
echo "$out: a visitor downloads $((total / 1000)) kB"
if ((total > 8000000)); then
  echo "that is over the limit of 8 MB" >&2
  exit 1
fi
