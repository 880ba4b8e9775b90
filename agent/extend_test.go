//go:build unix

package agent_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"example.com/lab/agent"
)

// TestMain lets the test binary be an MCP server, made with the official SDK.
func TestMain(m *testing.M) {
	if os.Getenv("AGENT_TEST_SERVER") == "" {
		m.Run()
		return
	}
	type args struct {
		Item string `json:"item"`
	}
	server := mcp.NewServer(&mcp.Implementation{Name: "shop"}, nil)
	mcp.AddTool(server, &mcp.Tool{Name: "stock.count"}, func(_ context.Context, _ *mcp.CallToolRequest, in args) (*mcp.CallToolResult, any, error) {
		switch in.Item {
		case "crash":
			os.Exit(1)
		case "unicorn":
			return nil, nil, errors.New("not sold here")
		}
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: "12 of " + in.Item}}}, nil, nil
	})
	if err := errors.Join(os.WriteFile("started", nil, 0o600), server.Run(context.Background(), &mcp.StdioTransport{})); err != nil {
		log.Fatal(err)
	}
}

func extended() files {
	return files{
		"AGENTS.md":             "Indent with tabs.",
		"skills/ship/SKILL.md":  "\ufeff---\r\nname: ship\r\ndescription: >\r\n  How to release\r\n---\r\nTag it first.\r\n",
		"skills/other/SKILL.md": "---\ndescription: Something else\n---\nNever loaded.\n",
		".mcp.json":             fmt.Sprintf(`{"mcpServers":{"shop":{"command":%q,"env":{"AGENT_TEST_SERVER":"1"}}}}`, os.Args[0]),
	}
}

func TestExtensions(t *testing.T) {
	stock := "shop__stock_count"
	r := start(t, agent.Config{}, extended(), true, call("skill", "name", "ship"),
		call(stock, "item", "tea"), call(stock, "item", "unicorn"), call(stock, "item", "crash"), call(stock, "item", "tea"), done)
	r.run(nil)
	requests := r.requests()
	contains(t, requests[0].Body, "Indent with tabs.", "ship: How to release", "other: Something else", stock, `"item"`)
	lacks(t, requests[0].Body, "Tag it first.")
	contains(t, requests[5].Body, "Tag it first.", "12 of tea", "not sold here")
	lacks(t, requests[5].Body, "Never loaded.")
	contains(t, r.last(), "error:")
	if len(r.questions) != 5 {
		t.Errorf("asked %q, want once for trust and once for each call to the server", r.questions)
	}
}

func TestUntrustedFolderAddsNothing(t *testing.T) {
	r := start(t, agent.Config{}, extended(), false, done)
	r.run(nil)
	contains(t, r.questions[0], "AGENTS.md", "skill ship", os.Args[0], "AGENT_TEST_SERVER")
	for _, text := range []string{"Indent", "release", "shop"} {
		lacks(t, r.requests()[0].Body, text)
	}
	if r.file("started") != "(missing)" {
		t.Error("the server was started")
	}
}

func TestTrustLastsUntilTheFilesChange(t *testing.T) {
	cfg := agent.Config{Dir: t.TempDir(), TrustDir: filepath.Join(t.TempDir(), "trusted")}
	for i, tt := range []struct {
		text   string
		answer bool
		asks   int
	}{{"one", false, 1}, {"one", true, 1}, {"one", false, 0}, {"two", false, 1}} {
		if err := os.WriteFile(filepath.Join(cfg.Dir, "AGENTS.md"), []byte(tt.text), 0o600); err != nil {
			t.Fatal(err)
		}
		if r := start(t, cfg, nil, tt.answer, done); len(r.questions) != tt.asks {
			t.Errorf("start %d asked %q, want %d questions", i+1, r.questions, tt.asks)
		}
	}
}

func TestBrokenExtensionsCostAWarning(t *testing.T) {
	for _, tt := range []struct{ path, text, want string }{
		{".mcp.json", "{", "warning: .mcp.json: unexpected end"},
		{".mcp.json", `{"servers":{}}`, `no "mcpServers"`},
		{".mcp.json", `{"mcpServers":{"far":{"type":"http"}}}`, `warning: server far: it has no "command"`},
		{".mcp.json", `{"mcpServers":{"sad":{"command":"sh","args":["-c","echo no database >&2"]}}}`, "no database"},
		{"skills/a/SKILL.md", "Just text", "warning: skills/a/SKILL.md: it does not start with front matter"},
		{"skills/a/SKILL.md", "---\nname: a\n---\n", "no description"},
	} {
		r := start(t, agent.Config{}, files{tt.path: tt.text}, true, done)
		r.run(nil)
		contains(t, r.log.String(), tt.want)
	}
}
