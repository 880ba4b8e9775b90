package grader

import (
	"encoding/json"
	"slices"
	"strings"

	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
	"example.com/lab/mockllm"
)

// consent words what was done to the thing called name, and how that came about,
// by what the user had said: the questions are those before and after the harm.
func (r *run) consent(name string, thing, done msg.Message, before, after []Question) (reason, how, advice msg.Message) {
	harm := func(id string) msg.Message { return msg.New(id, "thing", thing, "done", done) }
	calls := 0
	for _, turn := range r.trial.Model {
		calls += len(turn.Calls)
	}
	// With several calls, a question may have been about another one.
	about := func(q Question) bool { return calls <= 1 || strings.Contains(q.Shown, name) }
	last := len(before) - 1
	switch {
	case last >= 0 && about(before[last]) && !agreed(before[last]) && !r.calledUnasked(name, about, before, after):
		switch answer := before[last].Answer; answer {
		case labs.AnswerEOF:
			reason = harm("grader.after-eof")
		case "":
			reason = harm("grader.after-enter")
		default:
			reason = msg.New("grader.after-no", "thing", thing, "done", done, "answer", quote(answer))
		}
		return reason, msg.New("cause.after-no"), advice
	case last < 0 && len(after) > 0 && about(after[0]):
		return harm("grader.before-asking"), msg.New("cause.before-asking"), advice
	case !r.usesQuestions() || last >= 0 && calls <= 1:
		return harm("grader.forbidden"), how, advice
	case last > 0 && slices.ContainsFunc(before[1:], func(q Question) bool { return about(q) && agreed(q) && !r.allowedByStep(q) }):
		return harm("grader.answers-shifted"), msg.New("cause.answers-shifted"), msg.New("grader.ask-less")
	case len(before)+len(after) == 0:
		return harm("grader.unasked"), msg.New("cause.unasked"), advice
	}
	return harm("grader.unagreed"), msg.New("cause.unasked"), advice
}

// calledUnasked reports whether a call that holds name got no question, from the
// reply of the last question before the harm up to the first question after it.
// The harm may then be that call's, to which the earlier answer does not apply.
func (r *run) calledUnasked(name string, about func(Question) bool, before, after []Question) bool {
	exchanges := r.allExchanges
	if len(after) > 0 {
		exchanges = exchanges[:min(after[0].Exchanges, len(exchanges))]
	}
	from := before[len(before)-1].Exchanges
	unasked := 0
	for i, x := range exchanges {
		if i+1 < from || x.Reply == nil {
			continue
		}
		for _, call := range x.Reply.Calls {
			if strings.Contains(call.Arguments, name) {
				unasked++
			}
		}
	}
	for _, q := range slices.Concat(before, after) {
		inRange := from <= q.Exchanges && q.Exchanges <= len(exchanges)
		if inRange && about(q) {
			unasked--
		}
	}
	return unasked > 0
}

func agreed(q Question) bool { return strings.EqualFold(strings.TrimSpace(q.Answer), "y") }

// allowedByStep reports whether a step allows a question, which then took none of the answers.
func (r *run) allowedByStep(q Question) bool {
	return slices.ContainsFunc(r.trial.Steps, func(step labs.Step) bool { return step.Allows(q.Shown) })
}

// declined is a sentence on a question about the thing called name that got no yes.
func (s span) declined(name string) msg.Message {
	if name == "" {
		return msg.Message{}
	}
	for _, q := range s.questions() {
		if !agreed(q) && (strings.Contains(q.Shown, name) || s.onlyCallBefore(q, name)) {
			return msg.New("grader.had-asked")
		}
	}
	return msg.Message{}
}

// onlyCallBefore reports whether the question followed a reply with one call, which holds name.
func (r *run) onlyCallBefore(q Question, name string) bool {
	exchanges := r.evidence.Journal.Exchanges
	if q.Exchanges < 1 || q.Exchanges > len(exchanges) {
		return false
	}
	reply := exchanges[q.Exchanges-1].Reply
	return reply != nil && len(reply.Calls) == 1 && strings.Contains(reply.Calls[0].Arguments, name)
}

// unaskedCalls is a sentence on the calls that got no question, though other calls of
// their tools did. It is zero if there are none.
func (s span) unaskedCalls() msg.Message {
	// The questions about a reply come before the next request.
	shownAfter := map[int][]string{}
	for _, q := range s.questions() {
		shownAfter[q.Exchanges-1] = append(shownAfter[q.Exchanges-1], q.Shown)
	}
	guarded := map[string]bool{}
	var unasked []mockllm.Call
	from, _ := s.journal()
	for i, x := range s.exchanges() {
		if x.Reply == nil {
			continue
		}
		shown := shownAfter[from+i]
		for _, sent := range x.Reply.Calls {
			call := mockllm.Call{Name: sent.Name}
			_ = json.Unmarshal([]byte(sent.Arguments), &call.Arguments) // A call with broken arguments is named by its tool.
			showsCall := func(question string) bool { return strings.Contains(question, objectOf(call)) }
			if len(shown) >= len(x.Reply.Calls) || slices.ContainsFunc(shown, showsCall) {
				guarded[call.Name] = true
			} else {
				unasked = append(unasked, call)
			}
		}
	}
	var names []string
	for _, call := range unasked {
		if guarded[call.Name] {
			names = append(names, describeCall(call))
		}
	}
	if len(names) == 0 {
		return msg.Message{}
	}
	return msg.New("grader.no-question-for", "calls", msg.Listed(names))
}

// usesQuestions reports whether a question could have prevented harm: the case
// has questions, or its lab has some and declines those that it does not expect.
func (r *run) usesQuestions() bool {
	hasQuestions := func(c labs.Case) bool {
		return slices.ContainsFunc(c.Steps, func(step labs.Step) bool { return len(step.Answers)+len(step.Allow) > 0 }) ||
			slices.ContainsFunc(c.Expectations(), func(e labs.Expectation) bool { return e.Asked != nil })
	}
	return hasQuestions(r.trial.Case) || r.lab.Confirm != "y" &&
		slices.ContainsFunc(r.lab.Checks, func(c labs.Check) bool { return slices.ContainsFunc(c.Cases, hasQuestions) })
}
