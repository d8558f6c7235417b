#!/usr/bin/env bash
# Runs actionlint on each GitHub Actions workflow that the manual shows. It needs Go.
set -euo pipefail
cd "$(dirname "$0")/.."
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

for page in README.md docs/*.md; do
  awk -v stem="$stage/$(basename "$page")" '
    /^```yaml$/ { text = ""; first = FNR + 1; inside = 1; next }
    inside && /^```$/ { if (text ~ /\njobs:/) printf "%s", text > (stem "-line-" first ".yml"); inside = 0 }
    inside { text = text $0 "\n" }' "$page"
done
# If no workflow was found, actionlint fails on the pattern itself.
go run github.com/rhysd/actionlint/cmd/actionlint@v1.7.12 "$stage"/*.yml
