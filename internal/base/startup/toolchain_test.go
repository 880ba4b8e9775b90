package startup

import (
	"strings"
	"testing"
)

const (
	goAgent    = "package main\n// openai tools\nfunc main() { os.Getenv(\"LLM_BASE_URL\") }\n"
	executable = "\x7fELF"
)

func TestTheBuildLineFitsTheProject(t *testing.T) {
	const crate = "[package]\nname = 'bot'\n"
	for want, files := range map[string][]string{
		"`CGO_ENABLED=0 GOOS=linux go build -mod=mod -o agent .`": {"go.mod", "", "main.go", goAgent, "web/index.js", "render()"},
		"-o agent ./cmd/bot`":                      {"go.mod", "", "cmd/bot/main.go", goAgent, "examples/main.go", goAgent},
		"-o agent.bin .`":                          {"go.mod", "", "main.go", goAgent, "agent/loop.go", "package agent"},
		"-o agent ./edit.go`":                      {"go.mod", "", "chat.go", goAgent, "edit.go", goAgent + "// more"},
		"-C bot -mod=mod -o ../agent ./app`":       {"bot/go.mod", "", "bot/app/main.go", goAgent, "README.md", ""},
		"`go mod init agent && ":                   {"main.go", goAgent},
		"`go mod init a.test/bot && ":              {"main.go", goAgent + `import "a.test/bot/internal/llm"`, "internal/llm/llm.go", ""},
		"target/release/bot agent && cargo clean`": {"Cargo.toml", crate, "src/main.rs", ""},
		"cli/Cargo.toml && cp target/release/b ":   {"Cargo.toml", "[workspace]", "base/Cargo.toml", crate, "cli/Cargo.toml", crate + "[[bin]]\nname = 'b'", "cli/b.rs", ""},
		"hand it in as agent.jar":                  {"pom.xml", "", "src/Main.java", ""},
	} {
		m := infer(t, files...).Manifest
		got := HowToBuild(m.Command(nil).Words, m.Files(), "agent").Error()
		if !strings.Contains(got, want) {
			t.Errorf("got %s, want %s in it", got, want)
		}
	}
}

func TestABuiltProgramGetsTheVariablesThatItsSourceReads(t *testing.T) {
	request := requestFor(t, "agent.bin", executable, "agent/main.rs", `env::var("LLM_API_KEY")`, "index.js", nodeAgent+nodeFlag)
	request.Entry = ""
	got := Infer(request)
	if got.Added.Line() != "{run: ./agent.bin, env: {LLM_API_KEY: '${OPENAI_API_KEY}'}}" || !got.NeedsSearch {
		t.Errorf("got %s (search: %v)", got.Added.Line(), got.NeedsSearch)
	}
}
