package startup

import (
	"strings"
	"testing"

	"example.com/lab/internal/base/language"
)

func specsLaunchedBy(source, settings string) string {
	var specs []string
	for _, launch := range Launches(language.Files{"main.py": []byte(source), "mcp.json": []byte(settings)}, "main.py") {
		specs = append(specs, launch.Language.Name[:2]+":"+launch.Spec)
	}
	return strings.Join(specs, " ")
}

func TestLaunchedPackagesAreFoundInSource(t *testing.T) {
	for source, want := range map[string]string{
		"Server(command='npx',\n args=[\n '-y', # yes\n '@a/files@1.2', cwd])": "ja:@a/files@1.2",
		`{"command": "uvx", "args": ["clock@latest", "--zone", "UTC"]}`:        "py:clock",
		`connect("files", "bunx", ["files-mcp", "."])`:                         "ja:files-mcp",
		`run(["npx", "--package=fmt", "-y", "format"])`:                        "ja:fmt",
		`Tools(f"npx -y files {folder}")`:                                      "ja:files",
		`run("uvx -p 3.13 --from git-tools[all]@2.0 --with six serve")`:        "py:git-tools[all]==2.0 py:six",
		`run(["pipx", "run", "lint==1.0"])`:                                    "py:lint==1.0",

		`SAFE = ["npx", "node", "uvx", "ls", "pipx", "pip"]`: "",
		`run(["npx", "tsc"])`:                                "",
		`PROMPT = "Start with npx -y create-app"`:            "",
		`# run("npx -y files")`:                              "",
		`run("npx -y github:a/b"); run("npx -y ../files")`:   "",
		`run("uvx --from git+https://example.test/a serve")`: "",
		`run("npx -y files@npm:other"); run("npx -y")`:       "",
	} {
		got := specsLaunchedBy(source, "")
		if got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}

func TestOnlySettingsThatTheProgramNamesCount(t *testing.T) {
	const settings = `{"mcpServers": {"a": {"args": ["files"], "command": "npx"}, "b": {"command": "uvx", "args": ["clock"]}}}`
	for source, want := range map[string]string{`load("mcp.json")`: "ja:files py:clock", "work()": ""} {
		got := specsLaunchedBy(source, settings)
		if got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}
