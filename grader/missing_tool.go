package grader

import (
	"example.com/lab/internal/base/msg"
	"example.com/lab/mockllm"
	"example.com/lab/mockllm/explain"
)

// missingTool says that the script called a tool which the program lacks, and how
// to name it if it is there. Both messages are zero if no tool was missing.
func (s span) missingTool() (reason, advice msg.Message) {
	for _, x := range s.exchanges() {
		tool := x.Why.Values["tool"]
		switch {
		case x.Kind == mockllm.Side && x.Why.ID != "" && len(s.chats()) == 0:
			return msg.New("toolless.none", "who", s.subject()), advice
		case x.Kind == mockllm.Chat && x.Why.ID == mockllm.NoToolFits:
			why, _ := explain.Miss(&x)
			advice = msg.New("grader.because", "why", why)
			if tool == "bash" {
				return msg.New("toolless.no-shell", "who", s.subject()), advice
			}
			return msg.New("toolless.missing", "who", s.subject(), "tool", tool), advice
		}
	}
	return reason, advice
}
