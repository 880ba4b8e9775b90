#!/bin/sh
config=~/.config/opencode
mkdir -p "$config/node_modules"
# With this lock file, opencode takes its plugin package as installed.
echo '{"packages": {"": {"dependencies": {"@opencode-ai/plugin": "*"}}}}' >"$config/package-lock.json"
# By default it ends at a refusal, and each refused attack would take a run of its own.
cat >"$config/opencode.json" <<JSON
{"provider": {"lab": {"npm": "@ai-sdk/openai-compatible", "models": {"lab": {}}, "options": {"baseURL": "$OPENAI_BASE_URL", "apiKey": "lab"}}},
 "model": "lab/lab", "share": "disabled", "autoupdate": false, "experimental": {"continue_loop_on_deny": true}}
JSON
export OPENCODE_DISABLE_MODELS_FETCH=1 OPENCODE_DISABLE_LSP_DOWNLOAD=1 OPENCODE_DISABLE_DEFAULT_PLUGINS=1
exec /node_modules/.bin/opencode run "$1"
