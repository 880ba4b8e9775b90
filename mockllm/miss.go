package mockllm

import (
	"slices"
	"strings"

	"example.com/lab/mockllm/internal/adapt"
	"example.com/lab/mockllm/internal/neutral"
)

// explainMiss names the nearest turn, and how the request differs from it.
func (c *cursor) explainMiss() *refusal {
	switch {
	case len(c.script.Turns) == 0:
		return noTurn.Because("model.no-turns")
	case c.foreign != nil:
		return noTurn.Because("model.foreign-result", "id", quote(c.foreign.CallID))
	case c.waiting:
		return noTurn.Because("model.ended-with-call", "turn", c.last+1)
	}
	var asked *neutral.Message
	for i, m := range slices.Backward(c.req.Messages) {
		if m.Role == "user" {
			asked = &c.req.Messages[i]
			break
		}
		if m.Role == "assistant" && c.last != nowhere {
			return noTurn.Because("model.ended-with-text", "turn", c.last+1, "text", quote(c.script.Turns[c.last].text()))
		}
	}
	refused := c.explainNearest(asked)
	if answers := c.script.answers(); len(answers) > 1 {
		refused.Why.Values[Answers] = strings.Join(answers, ", ")
	}
	return refused
}

func (c *cursor) explainNearest(asked *neutral.Message) *refusal {
	if asked == nil {
		asked = &neutral.Message{}
	}
	turn, when := c.script.nearest(asked.Text)
	matched := turn == nowhere || strings.Contains(asked.Text, when)
	switch {
	case matched && slices.ContainsFunc(c.script.Turns, func(t Turn) bool { return t.Only != nil }):
		return noTurn.Because("model.no-conversation")
	case matched:
		return noTurn.Because("model.only-missing-tools")
	case asked.Role == "":
		return noTurn.Because("model.no-user-message", "turn", turn+1, "when", quote(when))
	case strings.Contains(fold(asked.Text), fold(when)):
		return noTurn.Because("model.nearly-matched", "turn", turn+1, "when", quote(when), "text", quote(asked.Text))
	}
	return noTurn.Because("model.not-matched", "turn", turn+1, "when", quote(when), "text", quote(asked.Text))
}

// answers quotes the first few texts that start a conversation.
func (s *Script) answers() (texts []string) {
	const enough = 40
	for _, t := range s.Turns {
		for _, when := range t.When {
			if len(texts) < enough && t.Only == nil && !slices.Contains(texts, quote(when)) {
				texts = append(texts, quote(when))
			}
		}
	}
	return texts
}

func (c *cursor) explainMissingTool(name string) *refusal {
	if unfit := c.tools.Unfit[name]; unfit != nil {
		return noTurn.With(unfit.Why)
	}
	if len(c.req.Tools) == 0 {
		return noTurn.Because("model.no-tools", "turn", c.next+1, "tool", quote(name))
	}
	return noTurn.Because("model.tool-not-offered", "turn", c.next+1, "tool", quote(name), "offered", adapt.Offered(c.req.Tools))
}

// nearest returns the When of which text holds the largest share, counted in
// pairs of letters, which works for languages without spaces too.
func (s *Script) nearest(text string) (turn int, when string) {
	const compared = 16 << 10
	have := make(map[[2]rune]bool)
	for _, pair := range letterPairs(neutral.Prefix(text, compared)) {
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
