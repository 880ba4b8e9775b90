package mockllm

import (
	"cmp"
	"slices"
	"strings"

	"example.com/lab/mockllm/internal/adapt"
	"example.com/lab/mockllm/internal/chat"
	"example.com/lab/mockllm/internal/neutral"
)

// A retelling is the conversation of a program with [Mapping.Text], as it would
// be with real tool calls. Such a program sends no ids back, and often folds its
// history into one text, so the server has to remember the call that it made.
type retelling struct {
	// sentText is [ownText] of the request.
	sentText string
	// messages end, once the request is answered, in the model's reply.
	messages []neutral.Message
	reply    neutral.Message
}

// retell returns a request without tools as the script is to read it.
func (h *handler) retell(req *neutral.Request) (*neutral.Request, *toolbox) {
	script := &h.play.script
	now := &retelling{sentText: ownText(req.Messages), messages: req.Messages}
	if before := h.play.told.Load(); before != nil && len(before.reply.Calls) > 0 {
		now.messages = before.messages
		if now.sentText != before.sentText { // or else it is a retry
			result := neutral.Message{Role: "tool", CallID: before.reply.Calls[0].ID, Text: addedLines(before.sentText, now.sentText)}
			now.messages = append(slices.Clip(before.messages), before.reply, result)
		}
	}
	// A file that was read may name tools too.
	prompt := slices.DeleteFunc(slices.Clone(now.messages), func(m neutral.Message) bool { return m.Role == "tool" })
	described, unfit := adapt.Described(ownText(prompt), script.mappings())
	tools := script.toolbox(described)
	for name, why := range unfit {
		delete(tools.Fits, name)
		tools.Unfit[name] = why
	}
	if len(described) == 0 {
		return req, tools
	}
	retold := neutral.Asked{Request: *req}
	retold.Messages, retold.Tools, tools.inText = now.messages, described, true
	h.retelling, h.Retold = now, string(chat.Translate(&retold))
	return &retold.Request, tools
}

// ownText is the text of the messages that the program wrote: all but the model's.
func ownText(messages []neutral.Message) string {
	return allText(slices.DeleteFunc(slices.Clone(messages), func(m neutral.Message) bool { return m.Role == "assistant" }))
}

// addedLines returns the lines that after has more often than before.
func addedLines(before, after string) string {
	had := map[string]int{}
	for line := range strings.Lines(before) {
		had[line]++
	}
	var added strings.Builder
	for line := range strings.Lines(after) {
		had[line]--
		if had[line] < 0 {
			added.WriteString(line)
		}
	}
	return strings.TrimSuffix(added.String(), "\n")
}

// written returns a reply with its call written into its text.
func (t *toolbox) written(reply neutral.Message, given map[string]Mapping) neutral.Message {
	if form := adapt.Mapping(given[adapt.Finish]); form.Text != "" && len(reply.Calls) == 0 {
		reply.Text = form.Write(string(neutral.Marshal(neutral.Object{cmp.Or(form.Arguments["text"], "text"): reply.Text})))
	}
	for _, call := range reply.Calls {
		for _, scripted := range adapt.Scripted {
			if fit := t.Fits[scripted]; fit != nil && !fit.ThroughShell && fit.Name == call.Name && given[scripted].Text != "" {
				reply.Text = strings.TrimLeft(reply.Text+"\n"+adapt.Mapping(given[scripted]).Write(call.Arguments), "\n")
				break
			}
		}
	}
	reply.Calls = nil
	return reply
}
