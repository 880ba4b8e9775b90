#!/usr/bin/env bash
# Downloads the wheels of uv, poetry-core and litellm into .tools/wheels, from which the
# tests' index on loopback offers them. lab's source names the versions.
set -euo pipefail
cd "$(dirname "$0")/.."

grep -hoE '(uv|poetry_core|litellm)-[0-9.]+-' runner/internal/packages/{tools,tiktoken}.go | sort -u | while IFS=- read -r name version; do
	compgen -G ".tools/wheels/$name-$version-*" >/dev/null ||
		python3 -m pip download --quiet --disable-pip-version-check --no-deps --only-binary :all: \
			--platform "musllinux_1_1_$(uname -m)" --dest .tools/wheels "$name==$version"
done
