package aicontainer_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"strings"
	"testing"

	"github.com/openai/openai-go/v3"

	"example.com/lab/mockllm"
)

type object = map[string]any

func call(name string, arguments object) mockllm.Turn {
	return mockllm.Turn{Calls: []mockllm.Call{{Name: name, Arguments: arguments}}}
}

// results returns the tool results in the last request, which must have got the
// script's last reply. A script reaches that even if no tool has worked.
func results(t *testing.T, journal mockllm.Journal) (texts []string) {
	t.Helper()
	var last *mockllm.Exchange
	for i, e := range journal.Exchanges {
		if e.Kind == mockllm.Chat {
			last = &journal.Exchanges[i]
		}
	}
	if last == nil || !last.Last {
		t.Fatalf("the conversation did not end: %+v", last)
	}
	for _, m := range must(mockllm.ParseRequest([]byte(last.Body)))(t).Messages {
		if m.Role == "tool" {
			texts = append(texts, m.Text)
		}
	}
	return texts
}

func TestSDKsFinishAToolLoop(t *testing.T) {
	const answer = "Grüße, 你好 🙂"
	for name, command := range map[string]string{
		"go":   "for mode in plain streamed; do " + clientVariable + "=$mode /go-client; done",
		"node": "node /tools/testdata/sdk.mjs",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			output, journal := offline(t, []mockllm.Turn{
				{Say: "Two at once.", Split: true, Faults: []mockllm.Fault{{Status: 429}}, Calls: []mockllm.Call{
					{Name: "shout", Arguments: object{"text": "ärger"}}, {Name: "shout", Arguments: object{"text": "a \"b\"\n"}},
				}},
				call("shout", object{"text": "c"}),
				{Say: answer, Split: true},
			}, command)
			if want := strings.Repeat(answer+" (5 tokens, 1536 dimensions, model lab)\n", 2); output != want {
				t.Errorf("got %q, want %q", output, want)
			}
			if got, want := fmt.Sprintf("%q", results(t, journal)), `["ÄRGER" "A \"B\"\n" "C"]`; got != want {
				t.Errorf("the results are %s, want %s", got, want)
			}
		})
	}
}

func TestAgentsReadEditAndRunAFile(t *testing.T) {
	for name, tools := range map[string]struct{ read, edit object }{
		"opencode": {object{"filePath": "sum.js"}, object{"filePath": "sum.js", "oldString": "40 - 2", "newString": "40 + 2"}},
		"pi":       {object{"path": "sum.js"}, object{"path": "sum.js", "edits": []object{{"oldText": "40 - 2", "newText": "40 + 2"}}}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			turns := []mockllm.Turn{call("read", tools.read), call("edit", tools.edit), call("bash", object{"command": "node sum.js"}), {Say: "Mended."}}
			turns[0].When = []string{"Fix the bug"}
			// The retry after a cut stream must not skip the edit.
			turns[1].Faults = []mockllm.Fault{{Cut: true}}
			output, journal := offline(t, turns,
				`echo 'console.log("sum", 40 - 2)' >sum.js; sh /tools/testdata/`+name+`.sh "Fix the bug in sum.js"; cat sum.js`)
			if !strings.Contains(output, "Mended.") || !strings.HasSuffix(output, "40 + 2)\n") {
				t.Errorf("it printed:\n%s", output)
			}
			if got := results(t, journal); len(got) != 3 || !strings.Contains(got[0], "40 - 2") || !strings.Contains(got[2], "sum 42") {
				t.Errorf("the results are %q", got)
			}
		})
	}
}

// goClient is what testdata/sdk.mjs is for Node.
func goClient(streamed bool) {
	ctx, client := context.Background(), openai.NewClient()
	params := openai.ChatCompletionNewParams{
		Model:    "lab",
		Messages: []openai.ChatCompletionMessageParamUnion{openai.UserMessage("Shout")},
		Tools:    []openai.ChatCompletionToolUnionParam{openai.ChatCompletionFunctionTool(openai.FunctionDefinitionParam{Name: "shout"})},
	}
	for {
		reply := orExit(complete(ctx, client, params, streamed))
		message := reply.Choices[0].Message
		if len(message.ToolCalls) == 0 {
			embedded := orExit(client.Embeddings.New(ctx, openai.EmbeddingNewParams{
				Model: "lab", Input: openai.EmbeddingNewParamsInputUnion{OfString: openai.String(message.Content)},
			}))
			fmt.Printf("%s (%d tokens, %d dimensions, model %s)\n",
				message.Content, reply.Usage.CompletionTokens, len(embedded.Data[0].Embedding), orExit(client.Models.List(ctx)).Data[0].ID)
			return
		}
		params.Messages = append(params.Messages, message.ToParam())
		for _, c := range message.ToolCalls {
			var arguments struct{ Text string }
			orExit(0, json.Unmarshal([]byte(c.Function.Arguments), &arguments))
			params.Messages = append(params.Messages, openai.ToolMessage(strings.ToUpper(arguments.Text), c.ID))
		}
	}
}

func complete(ctx context.Context, client openai.Client, params openai.ChatCompletionNewParams, streamed bool) (*openai.ChatCompletion, error) {
	if !streamed {
		return client.Chat.Completions.New(ctx, params)
	}
	params.StreamOptions.IncludeUsage = openai.Bool(true)
	stream := client.Chat.Completions.NewStreaming(ctx, params)
	defer stream.Close()
	var whole openai.ChatCompletionAccumulator
	for stream.Next() {
		whole.AddChunk(stream.Current())
	}
	return &whole.ChatCompletion, stream.Err()
}

func orExit[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}
