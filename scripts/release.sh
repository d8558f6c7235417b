#!/usr/bin/env bash
# Builds dist/deathsdoor-VERSION-OS-ARCH archives. It needs Go, tar, gzip and zip.
set -euo pipefail
version=${1:?usage: scripts/release.sh VERSION, such as 1.0.0}
[[ $version =~ ^[0-9A-Za-z.+-]+$ ]] || { echo "a version has only letters, digits, . + and -" >&2; exit 2; }
cd "$(dirname "$0")/.."
mkdir -p dist
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# What every archive holds besides its program.
go test ./reports/notices >&2 # fails if the notices are stale
mkdir "$stage/shared"
cp -R README.md docs examples schema "$stage/shared/"
go run ./cmd/simulate licenses >"$stage/shared/licenses.txt"
scripts/site.sh "$stage/shared/site" >&2

for os in linux darwin windows; do
  for arch in amd64 arm64; do
    name=deathsdoor-$version-${os/darwin/macos}-$arch
    cp -R "$stage/shared" "$stage/$name"
    # The tag leaves out the PDF, EPS and TeX writers of gonum/plot.
    CGO_ENABLED=0 GOOS=$os GOARCH=$arch go build -tags minimal -trimpath \
      -ldflags "-s -w -X deathsdoor/internal/version.Number=$version" -o "$stage/$name/" ./cmd/simulate
    if [[ $os == windows ]]; then
      archive=$name.zip
      (cd "$stage" && zip -qr "$archive" "$name")
    else
      archive=$name.tar.gz
      tar -C "$stage" -czf "$stage/$archive" "$name"
    fi
    mv "$stage/$archive" dist/
    echo "dist/$archive"
  done
done
