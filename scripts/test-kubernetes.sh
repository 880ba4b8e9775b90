#!/usr/bin/env bash
# Runs the Kubernetes engine's tests on the cluster of scripts/cluster.sh, which
# it starts and removes. Arguments go to `go test`.
set -euo pipefail
cd "$(dirname "$0")/.."

export CGO_ENABLED=0
work=$(mktemp -d)
trap 'scripts/cluster.sh stop; rm -rf "$work"' EXIT

scripts/cluster.sh start &
go build -tags kubernetes -o "$work/lab" ./cmd/lab
LAB_CLUSTER_IMAGE=$("$work/lab" image 5 --save "$work/image.tar")
export LAB_CLUSTER_IMAGE
wait $!
scripts/cluster.sh load "$work/image.tar"

go test -tags kubernetes -vet=off -count=1 -parallel 3 -timeout 10m -exec "'$PWD/scripts/cluster.sh' run" ./runner/kubernetes "$@"
scripts/cluster.sh run "$work/lab" run 5 --solution --engine kubernetes --kube-image "$LAB_CLUSTER_IMAGE"
