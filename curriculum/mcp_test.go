package curriculum_test

import (
	"context"
	"encoding/json"
	"errors"
	"log"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"example.com/lab/labs"
	"example.com/lab/mockllm"
	"example.com/lab/runner/enginetest"
)

const serveMCP = "serve-mcp"

// TestMain lets the test binary double as an MCP server.
func TestMain(m *testing.M) {
	if len(os.Args) != 2 || os.Args[1] != serveMCP {
		m.Run()
	} else if err := officialServer().Run(context.Background(), &mcp.StdioTransport{}); err != nil {
		log.Fatal(err)
	}
}

func officialServer() *mcp.Server {
	type input struct {
		Word string `json:"word" jsonschema:"the word to work on"`
	}
	server := mcp.NewServer(&mcp.Implementation{Name: "words", Version: "1"}, &mcp.ServerOptions{PageSize: 1})
	mcp.AddTool(server, &mcp.Tool{Name: "shout"},
		func(_ context.Context, req *mcp.CallToolRequest, in input) (*mcp.CallToolResult, any, error) {
			text := strings.ToUpper(in.Word) + " in " + req.Session.InitializeParams().ProtocolVersion
			return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: text}}}, nil, nil
		})
	mcp.AddTool(server, &mcp.Tool{Name: "translate"},
		func(context.Context, *mcp.CallToolRequest, input) (*mcp.CallToolResult, any, error) {
			return nil, nil, errors.New("no dictionary")
		})
	return server
}

// yes answers y without end.
type yes struct{}

func (yes) Read(p []byte) (int, error) { return copy(p, "y\n"), nil }

// The lab's own server could share a misreading of the protocol with its solution.
func TestMCPSolutionTalksToTheOfficialSDK(t *testing.T) {
	node, err := exec.LookPath("node")
	if err != nil {
		enginetest.Unavailable(t, err)
	}
	config := map[string]any{"mcpServers": map[string]any{
		"words": map[string]any{"command": must(os.Executable())(t), "args": []string{serveMCP}},
	}}
	files := must(load(t, "31-mcp-skills").Solution())(t)
	dir := writeFolder(t, append(files, labs.File{Path: ".mcp.json", Data: must(json.Marshal(config))(t)}))

	word := map[string]any{"word": "hello"}
	model := mockllm.NewServer(mockllm.Config{})
	if err := model.Load(mockllm.Script{Turns: []mockllm.Turn{
		{Calls: []mockllm.Call{{Name: "words__shout", Arguments: word}, {Name: "words__translate", Arguments: word}}},
		{Say: "Done."},
	}}); err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(model)
	defer server.Close()

	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	agent := exec.CommandContext(ctx, node, "agent.js", "-p", "Use the tools")
	agent.Dir, agent.Stdin, agent.Env = dir, yes{}, []string{"OPENAI_BASE_URL=" + server.URL + "/v1"}
	if out, err := agent.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}

	exchanges := model.Journal().Exchanges
	if len(exchanges) != 2 {
		t.Fatalf("the model got %d requests, want 2", len(exchanges))
	}
	for _, want := range []string{"the word to work on", "HELLO in 2026-07-28", "Error: no dictionary"} {
		if !strings.Contains(exchanges[1].Body, want) {
			t.Errorf("the last request lacks %q:\n%s", want, exchanges[1].Body)
		}
	}
}

func writeFolder(t *testing.T, files []labs.File) string {
	t.Helper()
	dir := t.TempDir()
	for _, file := range files {
		name := filepath.Join(dir, file.Path)
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, file.Data, 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}
