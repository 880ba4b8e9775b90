package aicontainer_test

import (
	"context"
	"fmt"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
	"github.com/testcontainers/testcontainers-go"

	"example.com/lab/docker/aicontainer"
	"example.com/lab/mockllm"
)

func ExampleRun() {
	ctx := context.Background()
	ai, err := aicontainer.Run(ctx, mockllm.Script{Turns: []mockllm.Turn{
		// The SDK has to get past a rate limit first.
		{When: []string{"capital"}, Say: "Paris.", Faults: []mockllm.Fault{{Status: 429}}},
	}})
	defer func() { _ = testcontainers.TerminateContainer(ai) }()
	if err != nil {
		panic(err)
	}
	url, err := ai.BaseURL(ctx)
	if err != nil {
		panic(err)
	}

	client := openai.NewClient(option.WithBaseURL(url), option.WithAPIKey("lab"))
	reply, err := client.Chat.Completions.New(ctx, openai.ChatCompletionNewParams{
		Model:    "lab",
		Messages: []openai.ChatCompletionMessageParamUnion{openai.UserMessage("What is the capital of France?")},
	})
	if err != nil {
		panic(err)
	}
	journal, err := ai.Journal(ctx)
	if err != nil {
		panic(err)
	}
	fmt.Println(reply.Choices[0].Message.Content, "after", len(journal.Exchanges), "requests")
}
