#!/usr/bin/env bash
# A seed gives the same samples on every processor only if every product is rounded before it is added.
# On arm64 Go may fuse the two, as in x += a*b, unless the code says x += float64(a*b). This reads the
# compiler's listing for such instructions. Charts are exempt: there they can only move a pixel.
set -euo pipefail
cd "$(dirname "$0")/.."

listing=$(mktemp)
trap 'rm -f "$listing"' EXIT
if ! GOOS=linux GOARCH=arm64 CGO_ENABLED=0 go build -gcflags='deathsdoor/...=-S' ./... 2>"$listing"; then
  GOOS=linux GOARCH=arm64 CGO_ENABLED=0 go build ./... # for the errors alone
  exit 1
fi

# places prints each line of this module that compiles to a matching instruction.
places() { sed -nE "s/.*\((.*\.go:[0-9]+)\)[[:space:]]+($1)[[:space:]].*/\1/p" "$listing" | grep -F "$PWD/" | sort -u; }

if ! places FMULD >/dev/null; then
  echo "the compiler's listing shows no multiplication at all, so its form has changed" >&2
  exit 1
fi
if places 'FN?M(ADD|SUB)[DS]' | grep -v /reports/charts/ >&2; then
  echo "these lines fuse a product and a sum on arm64: wrap the product in float64()" >&2
  exit 1
fi
