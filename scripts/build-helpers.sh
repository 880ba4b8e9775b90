#!/usr/bin/env bash
# Builds the Linux helpers that `go build -tags release ./cmd/lab` embeds.
set -euo pipefail
cd "$(dirname "$0")/.."

for arch in amd64 arm64; do
	CGO_ENABLED=0 GOOS=linux GOARCH=$arch go build -trimpath -ldflags='-s -w' \
		-o "runner/helper/prebuilt/$arch" ./runner/internal/cmd/lab-helper
done
