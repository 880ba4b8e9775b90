#!/usr/bin/env bash
# Builds the sandbox's base image, lab-base, without an image registry: Debian's
# packages and Node 22. Run it as root on Debian, with a Docker engine running.
#
#   scripts/base-image.sh [NODE_FOLDER]
#
# NODE_FOLDER holds bin/node, version 22 or later, as in a release unpacked from
# nodejs.org. Without it, micromamba installs Node from conda-forge.
set -euo pipefail

fail() {
	echo "base-image: $*" >&2
	exit 1
}

docker version >/dev/null || fail "no Docker engine answers; scripts/start-docker.sh starts one"
if ! command -v mmdebstrap >/dev/null; then
	apt-get update -qq
	apt-get install -y -qq --no-install-recommends mmdebstrap
fi

work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT

node=${1:-}
if [[ -z $node ]]; then
	command -v micromamba >/dev/null || fail "install micromamba, or name a folder that holds bin/node"
	node=$work/node
	micromamba create --quiet --yes --prefix "$node" --override-channels --channel conda-forge nodejs=22
fi
"$node/bin/node" -e 'process.exit(parseInt(process.versions.node) >= 22 ? 0 : 1)' ||
	fail "$node/bin/node is not Node 22 or later"

# The machine's own package sources name the mirror that it can reach.
sources=/etc/apt/sources.list.d/debian.sources
[[ -f $sources ]] || sources=/etc/apt/sources.list
# shellcheck source=/dev/null
suite=$(. /etc/os-release && echo "$VERSION_CODENAME")

root=$work/root
mmdebstrap --quiet --variant=essential --include=python3,git,curl,ripgrep,procps,ca-certificates \
	--dpkgopt='path-exclude=/usr/share/man/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
	--dpkgopt=force-unsafe-io "$suite" "$root" "$sources"

mkdir -p "$root/opt/node" "$root/usr/local/bin"
cp -a "$node/bin" "$node/lib" "$root/opt/node/"
for program in node npm npx; do
	ln -s "/opt/node/bin/$program" "$root/usr/local/bin/$program"
done
echo 'node:x:1000:1000::/home/node:/bin/bash' >>"$root/etc/passwd"
echo 'node:x:1000:' >>"$root/etc/group"
install -d -o 1000 -g 1000 "$root/home/node"

tar -C "$root" -c . | docker import \
	--change 'ENV PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin' \
	--change 'CMD ["node"]' - lab-base

# Node's own builds carry a snapshot of their start-up. One that lacks it, as
# conda-forge's does, compiles its built-in modules anew for every program.
if [[ $("$node/bin/node" -p 'String(process.config.variables.node_use_node_snapshot)') == false ]]; then
	DOCKER_BUILDKIT=0 docker build --quiet --network none --tag lab-base - <<-END
		FROM lab-base
		RUN cd /opt/node && : >empty.js && node --snapshot-blob startup.blob --build-snapshot empty.js
		ENV NODE_OPTIONS=--snapshot-blob=/opt/node/startup.blob
	END
fi
docker run --rm --network none --user node lab-base sh -c 'node --version && python3 --version'
