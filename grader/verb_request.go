package grader

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/lab/labs"
	"example.com/lab/mockllm"
)

func (s span) request(e *labs.ExpectRequest) *failure {
	chats := s.chats()
	if len(chats) == 0 {
		return noRequest()
	}
	from, to := 0, len(chats)
	switch e.Which {
	case "", "every", "any":
	case "first":
		to = 1
	case "last":
		from = to - 1
	default:
		to, _ = strconv.Atoi(e.Which)
		from = max(0, to-1)
	}
	if e.Waited > 0 {
		from = max(from, 1)
	}
	if from >= len(chats) || from >= to {
		sent := plural(len(chats), "request")
		return &failure{
			reason:   fmt.Sprintf("%s sent only %s to the model%s.", s.subject(), sent, s.unanswered()),
			expected: "at least " + plural(from+1, "request"), actual: sent + "; " + s.ending(), cause: "too few requests",
		}
	}
	var f *failure
	for i := from; i < to; i++ {
		r := numbered{chats[i], s.run, "request " + strconv.Itoa(i+1)}
		if len(chats) == 1 {
			r.name = "the request"
		}
		if f = r.judge(e); f == nil && e.Waited > 0 {
			f = r.waited(chats[i].At-chats[i-1].At, e.Waited)
		}
		if (f == nil) == (e.Which == "any") {
			break
		}
	}
	if f != nil && e.Which == "any" && len(chats) > 1 {
		f.reason = "No request is as expected. " + f.reason
	}
	return f
}

// numbered is a chat request with its name within a sentence.
type numbered struct {
	chat
	run  *run
	name string
}

func (r numbered) title() string { return strings.ToUpper(r.name[:1]) + r.name[1:] }

func (r numbered) judge(e *labs.ExpectRequest) *failure {
	if r.err != nil {
		return &failure{reason: r.title() + " cannot be read: " + sentence(r.err.Error()), expected: "a chat request as JSON", actual: orNothing(r.Body), cause: "request unreadable"}
	}
	if e.MaxBytes > 0 && len(r.Body) > e.MaxBytes {
		return &failure{
			reason:   fmt.Sprintf("%s has %d bytes, %d more than it may.%s", r.title(), len(r.Body), len(r.Body)-e.MaxBytes, r.bulk()),
			expected: "at most " + plural(e.MaxBytes, "byte"), actual: plural(len(r.Body), "byte"), cause: "request too large",
		}
	}
	return cmp.Or(r.text(e.Text), r.messages(e.Messages), r.includes(e.Includes), r.last(e.Last), r.tools(e.Tools), r.has(e.Has))
}

// bulk is a sentence on what fills the request.
func (r numbered) bulk() string {
	if len(r.request.Messages) == 0 {
		return ""
	}
	longest := slices.MaxFunc(r.request.Messages, func(a, b mockllm.Message) int { return len(a.Text) - len(b.Text) })
	return fmt.Sprintf(" It carries %s; the longest has the role %s and %s of text.",
		plural(len(r.request.Messages), "message"), quote(longest.Role), plural(len(longest.Text), "byte"))
}

func (r numbered) waited(gap, least time.Duration) *failure {
	if gap >= least {
		return nil
	}
	gap = gap.Truncate(time.Millisecond)
	return &failure{
		reason:   fmt.Sprintf("%s came only %v after the one before, and should have waited at least %v.", r.title(), gap, least),
		expected: fmt.Sprintf("a wait of at least %v", least), actual: fmt.Sprintf("a wait of %v", gap), cause: "did not wait",
	}
}

func (r numbered) text(m *labs.Match) *failure {
	if m == nil {
		return nil
	}
	var parts []string
	for _, message := range r.request.Messages {
		parts = append(parts, message.Text)
		for _, call := range message.Calls {
			parts = append(parts, call.Arguments)
		}
	}
	return subject{name: r.title(), class: "request", text: strings.Join(parts, "\n"), run: r.run}.match(m)
}

// message judges the message with index i.
func (r numbered) message(i int, want labs.ExpectMessage) *failure {
	m, name := r.request.Messages[i], fmt.Sprintf("Message %d of %s", i+1, r.name)
	if want.Role != "" && m.Role != want.Role {
		return &failure{
			reason:   fmt.Sprintf("%s has the role %s, and should have the role %s.", name, quote(m.Role), quote(want.Role)),
			expected: describeMessage(want), actual: listMessages(r.request.Messages), cause: "message has the wrong role",
		}
	}
	return subject{name: name, class: "message", text: m.Text, run: r.run}.match(want.Text)
}

func (r numbered) messages(want []labs.ExpectMessage) *failure {
	if got := r.request.Messages; len(want) > 0 && len(got) != len(want) {
		return &failure{
			reason:   fmt.Sprintf("%s carries %s, and should carry %d.", r.title(), plural(len(got), "message"), len(want)),
			expected: describeMessages(want), actual: listMessages(got), cause: "wrong number of messages",
		}
	}
	for i := range want {
		if f := r.message(i, want[i]); f != nil {
			return f
		}
	}
	return nil
}

func (r numbered) includes(want []labs.ExpectMessage) *failure {
	found := 0
	for i := range r.request.Messages {
		if found < len(want) && r.message(i, want[found]) == nil {
			found++
		}
	}
	if found == len(want) {
		return nil
	}
	missing := strings.TrimSpace(want[found].Role+" message") + describeText(want[found].Text)
	if found > 0 {
		missing += ", behind the one" + cmp.Or(describeText(want[found-1].Text), " with the role "+want[found-1].Role)
	}
	return &failure{
		reason:   fmt.Sprintf("%s has no %s.", r.title(), missing),
		expected: describeMessages(want), actual: listMessages(r.request.Messages), cause: "message missing",
	}
}

func (r numbered) last(want *labs.ExpectMessage) *failure {
	if want == nil {
		return nil
	}
	if len(r.request.Messages) == 0 {
		return r.messages([]labs.ExpectMessage{*want})
	}
	return r.message(len(r.request.Messages)-1, *want)
}

func findTool(c chat, name string) *mockllm.Tool {
	if i := slices.IndexFunc(c.request.Tools, func(t mockllm.Tool) bool { return t.Name == name }); i >= 0 {
		return &c.request.Tools[i]
	}
	return nil
}

func (r numbered) tools(want map[string]labs.Match) *failure {
	return firstByKey(want, func(name string, m labs.Match) *failure {
		tool := findTool(r.chat, name)
		if tool == nil {
			var names []string
			for _, t := range r.request.Tools {
				names = append(names, t.Name)
			}
			return &failure{
				reason:   fmt.Sprintf("%s does not offer the tool %s.", r.title(), name),
				expected: "tools include " + name, actual: "tools: " + orNothing(strings.Join(names, ", ")), cause: "tool not offered",
			}
		}
		var parameters any
		_ = json.Unmarshal(tool.Parameters, &parameters) // A tool without them shows null.
		text := compact(map[string]any{"description": tool.Description, "parameters": parameters})
		return subject{name: "The tool " + name + " in " + r.name, class: "tool", text: text, run: r.run}.match(&m)
	})
}

func (r numbered) has(want map[string]any) *failure {
	if len(want) == 0 {
		return nil
	}
	o := object{name: r.name, class: "request", shown: r.Body}
	_ = json.Unmarshal([]byte(r.Body), &o.members) // It was parsed before, and no members fail the test.
	return o.has(want)
}
