package mockllm

import (
	"slices"
	"strings"

	"example.com/lab/mockllm/internal/neutral"
)

const nowhere = -1

// cursor is a place in a script, found by reading a request's messages.
type cursor struct {
	script *Script
	req    *neutral.Request
	tools  *toolbox
	// only is the first turn of the one conversation that is read, or nowhere
	// for all those without [Only].
	only int

	next  int // the turn to play, or nowhere
	last  int // the latest turn that the request shows as played, or nowhere
	round int // the highest round among the request's calls
	made  int // how many calls of the next turn are behind it, if they go one at a time
	// lastResult is the call of the newest result that the script issued.
	lastResult callRef
	// waiting means that the model has not yet replied to a tool result.
	waiting bool
	// foreign is the newest tool result, if the script did not issue its call.
	foreign *neutral.Message
	// opening means that the next turn begins the conversation that has no When.
	opening bool
	// passed are the turns since the last one played that lost all their calls.
	passed []int
	detour detour
	// finished means that a finishing tool has had the last reply.
	finished bool
}

// locate finds the turn that answers a well-formed request. The cursor is nil if none does.
func (s *Script) locate(req *neutral.Request, tools *toolbox) (*cursor, *refusal) {
	for i, t := range s.Turns {
		if t.Only != nil && t.Only.admits(req, tools) {
			if c := s.read(req, tools, i); c.found() {
				return c, c.checkTools()
			}
		}
	}
	c := s.read(req, tools, nowhere)
	if !c.found() {
		return nil, c.explainMiss()
	}
	return c, c.checkTools()
}

// read moves a cursor through a request's messages. See [cursor] for only.
func (s *Script) read(req *neutral.Request, tools *toolbox, only int) *cursor {
	c := &cursor{script: s, req: req, tools: tools, only: only, next: nowhere, last: nowhere}
	c.startAnew()
	for i := range req.Messages {
		switch m := &req.Messages[i]; m.Role {
		case "user":
			c.readUser(m.Text)
		case "assistant":
			if len(m.Calls) == 0 {
				c.readAssistant(m.Text)
			}
		case "tool":
			c.readResult(m)
		}
	}
	return c
}

// found reports whether the script has a reply: a turn or a detour.
func (c *cursor) found() bool { return c.foreign == nil && (c.next != nowhere || c.detour.due()) }

// checkTools refuses a request that does not offer a tool which the next turn calls.
func (c *cursor) checkTools() *refusal {
	if c.detour.due() {
		return nil
	}
	for _, call := range c.script.Turns[c.next].Calls {
		if !call.Force && c.keeps(call) && !c.tools.offers(call.Name) {
			return c.explainMissingTool(call.Name)
		}
	}
	return nil
}

// reads reports whether a turn belongs to the conversations that are being read.
func (c *cursor) reads(turn int) bool {
	opening := c.script.opening(turn)
	return opening == c.only || c.only == nowhere && c.script.Turns[opening].Only == nil
}

// startAnew moves to the first turn if that one answers anything.
func (c *cursor) startAnew() {
	if first := max(c.only, 0); first < len(c.script.Turns) && len(c.script.Turns[first].When) == 0 && c.reads(first) {
		c.next, c.opening = c.playable(first), true
	}
}

func (c *cursor) readUser(text string) {
	c.foreign = nil
	if c.waiting && containsAny(text, c.script.Turns[c.script.opening(c.last)].When) {
		return
	}
	if c.detour.step == finishing {
		c.detour = detour{}
	}
	if turn := c.startedBy(text); turn != nowhere {
		c.passed, c.detour = nil, detour{}
		c.next, c.waiting, c.opening = c.playable(turn), false, false
	} else if c.next == nowhere && !c.waiting && (!c.finished || c.script.Workspace.Task == "") {
		c.startAnew()
	}
}

// startedBy returns the turn with the longest When that text contains. Of
// equals it takes the first after the last turn played.
func (c *cursor) startedBy(text string) int {
	turns := c.script.Turns
	best, length := nowhere, 0
	for n := range turns {
		i := (c.last + 1 + n) % len(turns)
		for _, when := range turns[i].When {
			if len(when) > length && strings.Contains(text, when) && c.reads(i) {
				best, length = i, len(when)
			}
		}
	}
	return best
}

func (c *cursor) readAssistant(text string) {
	turns := c.script.Turns
	text = strings.TrimSpace(text)
	if c.detour.step == finishing && text != "" {
		c.detour = detour{} // its turn is played already
		return
	}
	if c.next != nowhere && len(turns[c.next].Calls) == 0 {
		if say := turns[c.next].text(); text == say || say != "" && strings.Contains(text, say) {
			c.played(c.next)
			return
		}
	}
	if text == "" {
		return // what some agents keep of a reply that was cut off
	}
	// The agent may have dropped the turns before this one.
	for n := range turns {
		i := (max(c.next, 0) + n) % len(turns)
		if len(turns[i].Calls) == 0 && turns[i].text() == text && c.reads(i) {
			c.played(i)
			return
		}
	}
}

func (c *cursor) readResult(m *neutral.Message) {
	ref, ok := c.script.issued(m.CallID)
	if !ok {
		c.foreign = m
		return
	}
	isFirstResult := ref.round != c.lastResult.round || ref.turn != c.lastResult.turn
	c.lastResult = ref
	c.round = max(c.round, ref.round)
	if c.only != nowhere && !c.reads(ref.turn) {
		return
	}
	c.played(ref.turn)
	c.waiting = ref.step != finishing
	if !c.tools.inText {
		c.followDetour(ref, m)
	}
	// Unless a second result follows, the program takes one call at a time.
	if c.script.Adapt && isFirstResult && ref.step == scripted {
		c.resumeAfter(ref)
	}
}

// resumeAfter makes the calls that follow one in its turn the next reply, if they are needed.
func (c *cursor) resumeAfter(ref callRef) {
	turn := c.script.Turns[ref.turn]
	if !turn.FirstSuffices && slices.ContainsFunc(turn.Calls[ref.call+1:], c.keeps) {
		c.next, c.made, c.passed = ref.turn, ref.call+1, nil
	}
}

// played moves the cursor behind a turn that the request shows as answered.
func (c *cursor) played(turn int) {
	c.last, c.next, c.made = turn, turn, 0
	c.waiting, c.opening, c.foreign, c.passed = false, false, nil, nil
	if !c.script.Turns[turn].Repeat {
		c.next = c.after(turn)
	}
}

// after returns the turn that follows in the same conversation, or nowhere.
func (c *cursor) after(turn int) int {
	if turns := c.script.Turns; turn+1 == len(turns) || turns[turn+1].opens() {
		return nowhere
	}
	return c.playable(turn + 1)
}

// playable returns turn or, if it loses all its calls, the one after it.
func (c *cursor) playable(turn int) int {
	calls := c.script.Turns[turn].Calls
	if len(calls) == 0 || slices.ContainsFunc(calls, c.keeps) {
		return turn
	}
	c.passed = append(c.passed, turn)
	return c.after(turn)
}

// unsent returns the calls that are dropped between the last turn played and the next, or in that.
func (c *cursor) unsent() (all []UnsentCall) {
	turns := slices.Clone(c.passed)
	if c.made == 0 {
		turns = append(turns, c.next)
	}
	for _, turn := range turns {
		for _, call := range c.script.Turns[turn].Calls {
			if !c.keeps(call) {
				all = append(all, UnsentCall{Turn: turn + 1, Name: call.Name, Label: call.Label})
			}
		}
	}
	return all
}

// keeps reports whether a call is made, and not dropped for lack of its tool.
func (c *cursor) keeps(call Call) bool { return !call.IfOffered || !c.tools.lacks(call.Name) }

// ends reports whether the next turn is the last of its conversation.
func (c *cursor) ends() bool {
	ahead := *c
	return len(c.script.Turns[c.next].Calls) == 0 && ahead.after(c.next) == nowhere
}

// message is what the model says at the next turn.
func (c *cursor) message() neutral.Message {
	turn := c.script.Turns[c.next]
	m := neutral.Message{Role: "assistant", Text: turn.Say + turn.Refuse, Refusal: turn.Refuse != ""}
	oneCall := c.tools.inText || c.tools.serial && turn.FirstSuffices
	for i, call := range turn.Calls {
		if i >= c.made && c.keeps(call) && (!oneCall || len(m.Calls) == 0) {
			made := c.tools.call(call)
			made.ID = c.script.callID(callRef{turn: c.next, call: i, round: c.round + 1})
			m.Calls = append(m.Calls, made)
		}
	}
	m.Calls = append(m.Calls, c.finishingCall()...)
	return m
}

// opening returns the first turn of the conversation that turn belongs to.
func (s *Script) opening(turn int) int {
	for turn > 0 && !s.Turns[turn].opens() {
		turn--
	}
	return turn
}

func containsAny(text string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

func (t Turn) opens() bool { return len(t.When) > 0 || t.Only != nil }

// text is what an agent may send back of the turn's reply.
func (t Turn) text() string { return strings.TrimSpace(t.Say + t.Refuse) }
