#!/usr/bin/env bash
# Installs real clients of the model server from npm into .tools/, for the
# tests: the OpenAI SDK and pi in .tools/node_modules, and opencode's Linux
# binary as .tools/opencode.
#
#   scripts/install-clients.sh [--aimock]
#
# --aimock adds the mock server that the benchmark compares ours with.
set -euo pipefail
cd "$(dirname "$0")/.."

case $(uname -m) in
x86_64) opencode="opencode-linux-x64" ;;
aarch64 | arm64) opencode="opencode-linux-arm64" ;;
*)
	echo "install-clients: opencode has no build for $(uname -m)" >&2
	exit 1
	;;
esac

packages=(openai@7.79.0 @earendil-works/pi-coding-agent@1.10.0 "$opencode@1.19.5")
case ${1:-} in
"") ;;
--aimock) packages+=(@copilotkit/aimock@1.44.0) ;;
*)
	echo "usage: scripts/install-clients.sh [--aimock]" >&2
	exit 2
	;;
esac

mkdir -p .tools
if ! npm ls --prefix .tools --depth=0 "${packages[@]}" --parseable 2>/dev/null | wc -l | grep -qx " *${#packages[@]}"; then
	# The clients run in a Linux container with its own Node, so --force installs
	# them whatever this machine's system and Node version are.
	npm install --prefix .tools --force --ignore-scripts --save-exact --no-package-lock \
		--no-audit --no-fund --loglevel=error "${packages[@]}"
fi
ln -f ".tools/node_modules/$opencode/bin/opencode" .tools/opencode
