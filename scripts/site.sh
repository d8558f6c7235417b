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

# gonum/plot links twelve fonts, and the charts use two. With all twelve the download is over its limit, so the
# build is given a stand-in for their module: those two packages as they are, and ten that borrow from one.
fonts=codeberg.org/go-fonts/liberation
go mod download $fonts
mkdir "$stage/fonts"
printf 'module %s\ngo 1.23\n' $fonts >"$stage/fonts/go.mod"
go list -deps -f '{{.ImportPath}} {{.Dir}}' gonum.org/v1/plot | grep "^$fonts/" | while read -r package folder; do
  font=${package##*/}
  mkdir "$stage/fonts/$font"
  if [[ $font == liberationsansregular || $font == liberationsansbold ]]; then
    cp "$folder"/* "$stage/fonts/$font/"
  else
    printf 'package %s\nimport sans "%s/liberationsansregular"\nvar TTF = sans.TTF\n' "$font" $fonts \
      >"$stage/fonts/$font/font.go"
  fi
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
echo 'export { published, request } from "./workers.js";' >"$out/backend.js"
go run ./cmd/simulate licenses >"$out/licenses.txt"

total=$(($(cat "$out"/*.{html,css,js} | gzip -9 | wc -c) + bytes))
echo "$out: a visitor downloads $((total / 1000)) kB"
if ((total > 8000000)); then
  echo "that is over the limit of 8 MB" >&2
  exit 1
fi
