package mockllm

import (
	"slices"
	"strings"

	"example.com/lab/mockllm/internal/adapt"
	"example.com/lab/mockllm/internal/neutral"
)

// Agents ask the model for things of their own: a title, a route, notes on the
// session. Such a request gets a fixed reply, has the kind Side, and does not move the script.

// knownSideRequest recognises those that are no part of any task, whatever the script.
func (h *handler) knownSideRequest(asked *neutral.Asked) bool {
	if asked.Loads || len(asked.Messages) == 0 {
		return asked.Loads
	}
	first, last := asked.Messages[0], asked.Messages[len(asked.Messages)-1]
	opencodeTitle := len(asked.Tools) == 0 && first.Role == "system" && strings.HasPrefix(first.Text, "You are a title generator")
	claudeWarmup := strings.HasPrefix(h.r.UserAgent(), "claude-cli/") && last.Role == "user" && strings.HasSuffix("\n"+last.Text, "\nWarmup")
	return opencodeTitle || claudeWarmup
}

// besideTheTask reports whether a request would start the script although it is
// not the task's own conversation. It tells only for a program that is run once,
// with a script of one conversation.
func (h *handler) besideTheTask(at *cursor) bool {
	script, req := at.script, at.req
	if !script.Adapt || !script.isOneTask() || at.detour.due() || !at.opening {
		return false
	}
	agent := agentOf(req)
	hasTask := slices.ContainsFunc(req.Messages, func(m neutral.Message) bool { return strings.Contains(m.Text, script.Workspace.Task) })
	if hasTask && len(at.tools.Fits) > 0 {
		h.play.taskAgent.CompareAndSwap(nil, &agent)
	}
	own := h.play.taskAgent.Load()
	return own != nil && *own != agent
}

// isOneTask reports whether the program is run once, and the script is calls and
// then one text, whatever it is asked.
func (s *Script) isOneTask() bool {
	if s.Workspace.Task == "" {
		return false
	}
	for i, t := range s.Turns {
		if t.opens() || len(t.Calls) == 0 && i < len(s.Turns)-1 {
			return false
		}
	}
	return true
}

// agentOf tells the agents in one program apart, by their tools and by how their
// system prompts begin. Further on, a prompt may hold the time.
func agentOf(req *neutral.Request) string {
	const compared = 40
	var parts []string
	for _, tool := range req.Tools {
		parts = append(parts, tool.Name)
	}
	slices.Sort(parts)
	if len(req.Messages) > 0 && req.Messages[0].Role == "system" {
		parts = append(parts, neutral.Prefix(req.Messages[0].Text, compared))
	}
	return strings.Join(parts, "\n")
}

// precedesTheTask reports whether a request, which the script refuses for having no
// tools, may be one that an agent sends before it begins.
func precedesTheTask(at *cursor) bool {
	return at.script.Adapt && at.opening && len(at.req.Tools) == 0 && len(at.tools.Unfit) == 0
}

func (h *handler) answerSideRequest(r *neutral.Reply) {
	h.Kind, h.retelling = Side, nil
	r.Message = neutral.Message{Role: "assistant"}
	switch {
	case r.Asked.Loads:
	case r.Asked.Format != nil:
		r.Message.Text = adapt.Example(r.Asked.Format.Schema)
	default:
		r.Message.Text = "Lab session"
	}
	h.deliver(r, Turn{}, Fault{}, nil, false)
}
