#!/usr/bin/env bash
# Installs what the pages' tests and type check need from npm into
# .tools/browser. Chromium itself comes from the system.
set -euo pipefail
cd "$(dirname "$0")/.."

mkdir -p .tools/browser
npm install --prefix .tools/browser --no-save --no-audit --no-fund --ignore-scripts \
	playwright-core@1.64.1 axe-core@4.14.1 typescript@7.1.2
