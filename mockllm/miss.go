package mockllm

import (
	"slices"
	"strings"
)

// explainMiss names the nearest turn, and how the request differs from it.
func (c *cursor) explainMiss() *refusal {
	switch {
	case len(c.script.Turns) == 0:
		return noTurn.because("the script has no turns, so no request to the model was expected")
	case c.foreign != nil:
		return noTurn.because("the newest tool result has the id %s, which the model did not issue; send each call back with the id that it came with", quote(c.foreign.CallID))
	case c.waiting:
		return noTurn.because("the conversation ended with the tool call of turn %d; the script has no reply to its result", c.last+1)
	}
	var asked *Message
	for i, m := range slices.Backward(c.req.Messages) {
		if m.Role == "user" {
			asked = &c.req.Messages[i]
			break
		}
		if m.Role == "assistant" && c.last != nowhere {
			return noTurn.because("the conversation ended with turn %d, %s, and no user message follows it", c.last+1, quote(c.script.Turns[c.last].Say))
		}
	}
	if asked == nil {
		asked = &Message{}
	}
	turn, when := c.script.nearest(asked.Text)
	switch {
	case turn == nowhere || strings.Contains(asked.Text, when):
		return noTurn.because("every turn that is left calls only tools that the request does not offer")
	case asked.Role == "":
		return noTurn.because("turn %d waits for a user message that contains %s, but the request has no user message", turn+1, quote(when))
	case strings.Contains(fold(asked.Text), fold(when)):
		return noTurn.because("the nearest turn, %d, waits for a user message that contains %s; the last one, %s, differs in letter case or spacing", turn+1, quote(when), quote(asked.Text))
	}
	return noTurn.because("the nearest turn, %d, waits for a user message that contains %s; the last one was %s", turn+1, quote(when), quote(asked.Text))
}

func (c *cursor) explainMissingTool(name string) *refusal {
	offered := "no tools"
	if len(c.req.Tools) > 0 {
		names := make([]string, len(c.req.Tools))
		for i, t := range c.req.Tools {
			names[i] = t.Name
		}
		offered = "only " + quote(strings.Join(names, ", "))
	}
	return noTurn.because("turn %d calls the tool %q, but the request offers %s", c.next+1, name, offered)
}

// nearest returns the When of which text holds the largest share, counted in
// pairs of letters, which works for languages without spaces too.
func (s *Script) nearest(text string) (turn int, when string) {
	const compared = 16 << 10
	have := make(map[[2]rune]bool)
	for _, pair := range letterPairs(prefix(text, compared)) {
		have[pair] = true
	}
	turn, best := nowhere, -1.0
	for i, t := range s.Turns {
		for _, candidate := range t.When {
			pairs, shared := letterPairs(candidate), 0
			for _, pair := range pairs {
				if have[pair] {
					shared++
				}
			}
			if share := float64(shared) / float64(len(pairs)+1); share > best {
				turn, when, best = i, candidate, share
			}
		}
	}
	return turn, when
}

func letterPairs(text string) [][2]rune {
	var pairs [][2]rune
	before := ' '
	for _, r := range fold(text) {
		pairs = append(pairs, [2]rune{before, r})
		before = r
	}
	return pairs
}

func fold(text string) string { return strings.Join(strings.Fields(strings.ToLower(text)), " ") }
