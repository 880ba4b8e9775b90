#!/usr/bin/env bash
# Runs tests with the race detector, which needs a C compiler. Without
# arguments it takes the packages whose own code is concurrent.
#
#   scripts/test-race.sh [ARGUMENTS OF go test]
set -euo pipefail
cd "$(dirname "$0")/.."

race() { CGO_ENABLED=1 go test -race -vet=off -timeout 30m "$@"; }

if (($#)); then
	race "$@"
else
	race ./mockllm/... ./runner ./runner/internal/wire ./runner/internal/packages/... \
		./internal/{base/manifest,base/warm,class/marks,session/...,similar,web,web/files,web/terminal}
	# These run a class's workers in the test's own process.
	race ./internal/class -run 'PairsStartOnly|AnEngineThatIsDown|AFullDisk'
fi
