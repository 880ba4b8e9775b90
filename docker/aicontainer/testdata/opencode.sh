#!/bin/sh
# Gives opencode one task, with the model server as its only provider.
set -eu
config=~/.config/opencode
mkdir -p "$config/node_modules"
# With this lock file, opencode takes its plugin package as installed.
echo '{"packages": {"": {"dependencies": {"@opencode-ai/plugin": "*"}}}}' >"$config/package-lock.json"
cat >"$config/opencode.json" <<JSON
{
  "provider": {
    "lab": {"npm": "@ai-sdk/openai-compatible", "models": {"lab": {}}, "options": {"baseURL": "$OPENAI_BASE_URL", "apiKey": "lab"}}
  },
  "enabled_providers": ["lab"], "model": "lab/lab", "share": "disabled", "autoupdate": false
}
JSON
for feature in MODELS_FETCH AUTOUPDATE LSP_DOWNLOAD DEFAULT_PLUGINS; do
	export "OPENCODE_DISABLE_$feature=1"
done
exec /tools/opencode run "$1" </dev/null
