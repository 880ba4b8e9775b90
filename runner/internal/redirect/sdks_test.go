package redirect

import (
	"maps"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"example.com/lab/labs"
)

func TestANodeSDKsOwnAddressLeadsToTheModel(t *testing.T) {
	const (
		sdk   = `import { google } from "@ai-sdk/google"`
		calls = "\nfetch('https://api.anthropic.com/v1/messages'); fetch('https://api.anthropic.com.example/')"
	)
	got, variables := Providers([]labs.File{{Path: "a.ts", Data: []byte(sdk + "\n")}}, "http://ai")
	if strings.Count(string(got[0].Data), "\n") != 1 || !slices.Equal(variables, []string{"GOOGLE_GENERATIVE_AI_API_KEY"}) {
		t.Fatalf("got %s, with the variables %v", got[0].Data, variables)
	}
	program := strings.Replace(string(got[0].Data), sdk, "globalThis.fetch = console.log", 1) + calls
	printed, err := exec.CommandContext(t.Context(), "node", "-e", program).CombinedOutput()
	if err != nil || string(printed) != "http://ai/via/api.anthropic.com/v1/messages\nhttps://api.anthropic.com.example/\n" {
		t.Errorf("node printed %s (%v)", printed, err)
	}
}

func TestAnSDKGetsItsVariableOnlyIfItIsImported(t *testing.T) {
	files := []labs.File{{Path: "a.py", Data: []byte("from groq import Groq  # or cerebras")}, {Path: "README.md", Data: []byte("import cerebras")}}
	got := Addresses(files, "http://ai")
	if !maps.Equal(got, map[string]string{"GROQ_BASE_URL": "http://ai/via/api.groq.com"}) {
		t.Errorf("got %v", got)
	}
}
