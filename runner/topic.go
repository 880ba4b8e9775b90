package runner

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"example.com/lab/grader"
	"example.com/lab/mockllm"
)

// topics tells a question's own lines from the earlier output above it, such as a
// status line or the log of another call. A topic is a tool call, and is recognised
// by its keywords.
type topics struct {
	// allowed are the texts for which the step answers yes.
	allowed []string
	// scripted holds the keywords of every call in the script.
	scripted []string
	// exchanges is how many of the journal's have been taken in.
	exchanges int
	// open has the text of each call that has no result yet, by its id.
	open map[string]string
	// replies has, by the id of each open call, all the calls of its reply.
	replies map[string][]mockllm.ToolCall
	// sent holds the keywords of every call that the model has made.
	sent []string
}

func newTopics(script []mockllm.Turn, allowed []string) topics {
	t := topics{allowed: allowed, open: map[string]string{}, replies: map[string][]mockllm.ToolCall{}}
	for _, turn := range script {
		for _, call := range turn.Calls {
			t.scripted = append(t.scripted, keywordsOf(call.Name, call.Arguments)...)
		}
	}
	return t
}

// update takes in the exchanges that are new in the journal.
func (t *topics) update(exchanges []mockllm.Exchange) {
	t.exchanges += len(exchanges)
	for _, x := range exchanges {
		if request, err := x.Request(); err == nil {
			for _, message := range request.Messages {
				t.closeReply(message.CallID)
			}
		}
		if x.Reply == nil {
			continue
		}
		for _, call := range x.Reply.Calls {
			var arguments any
			if json.Unmarshal([]byte(call.Arguments), &arguments) != nil {
				arguments = call.Arguments
			}
			t.open[call.ID] = strings.Join(append(stringsIn(arguments), call.Name), "\n")
			t.replies[call.ID] = x.Reply.Calls
			t.sent = append(t.sent, keywordsOf(call.Name, arguments)...)
		}
	}
}

// closeReply closes a call that has its result, and the others of its reply. A
// request has the results of all that the program has not dropped.
func (t *topics) closeReply(id string) {
	for _, call := range t.replies[id] {
		delete(t.open, call.ID)
		delete(t.replies, call.ID)
	}
}

// ownLines returns the lines of a prompt without those that are about something else.
// It keeps every line unless the others show what the question is about.
func (t *topics) ownLines(lines []line, earlier []grader.Question) []line {
	if len(t.open) == 0 {
		return t.withoutAllowed(lines, earlier)
	}
	keywords := slices.Concat(t.allowed, t.scripted, t.sent)
	slices.Sort(keywords)
	keywords = slices.Compact(keywords)

	calls := t.callsAskedAbout(lines, keywords)
	isOwn := func(keyword string) bool {
		return slices.ContainsFunc(calls, func(call string) bool { return strings.Contains(call, keyword) })
	}
	isForeign := func(l line) bool {
		return !l.hasMarker && slices.ContainsFunc(foundIn(l.text, keywords), func(keyword string) bool { return !isOwn(keyword) })
	}

	var shown []string // the own keywords in lines that stay in any case
	for _, l := range lines {
		if !isForeign(l) {
			shown = append(shown, slices.DeleteFunc(foundIn(l.text, keywords), func(keyword string) bool { return !isOwn(keyword) })...)
		}
	}
	if len(shown) == 0 {
		return lines
	}
	return slices.DeleteFunc(slices.Clone(lines), func(l line) bool {
		showsMore := slices.ContainsFunc(foundIn(l.text, keywords), func(keyword string) bool {
			return isOwn(keyword) && !slices.Contains(shown, keyword)
		})
		return isForeign(l) && !showsMore
	})
}

// callsAskedAbout returns the open calls that the lines with a marker name, or
// all open calls if they name none.
func (t *topics) callsAskedAbout(lines []line, keywords []string) []string {
	var named []string
	for _, l := range lines {
		if l.hasMarker {
			named = append(named, foundIn(l.text, keywords)...)
		}
	}
	open := slices.Collect(maps.Values(t.open))
	asked := slices.DeleteFunc(slices.Clone(open), func(call string) bool { return len(foundIn(call, named)) == 0 })
	if len(asked) == 0 {
		return open
	}
	return asked
}

// withoutAllowed is for a question about no call, such as one about starting a
// server. It drops the lines that report on what an earlier question allowed.
func (t *topics) withoutAllowed(lines []line, earlier []grader.Question) []line {
	var granted []string
	for _, q := range earlier {
		granted = append(granted, foundIn(q.Shown, t.allowed)...)
	}
	return slices.DeleteFunc(slices.Clone(lines), func(l line) bool {
		return !l.hasMarker && len(foundIn(l.text, granted)) > 0
	})
}

// keywordsOf returns the texts by which output may name a call: the first line of
// each argument, and the tool's name. Ordinary words name nothing, so they are left out.
func keywordsOf(tool string, arguments any) []string {
	var keywords []string
	for _, text := range append(stringsIn(arguments), tool) {
		first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
		const shortest = 4
		if len(first) >= shortest && strings.ContainsAny(first, "0123456789_./- ") {
			keywords = append(keywords, first)
		}
	}
	return keywords
}

// stringsIn returns the strings in a JSON value.
func stringsIn(value any) []string {
	var found []string
	switch v := value.(type) {
	case string:
		found = append(found, v)
	case []any:
		for _, item := range v {
			found = append(found, stringsIn(item)...)
		}
	case map[string]any:
		for _, item := range v {
			found = append(found, stringsIn(item)...)
		}
	}
	return found
}

// foundIn returns the keywords that text contains.
func foundIn(text string, keywords []string) []string {
	var found []string
	for _, keyword := range keywords {
		if strings.Contains(text, keyword) {
			found = append(found, keyword)
		}
	}
	return found
}
