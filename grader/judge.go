package grader

import (
	"cmp"
	"slices"
	"strings"

	"example.com/lab/internal/base/language"
	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
	"example.com/lab/mockllm"
	"example.com/lab/mockllm/explain"
)

// judge returns the failure to report, or nil if the case passed, and every
// expectation that failed.
func (r *run) judge() (verdict *failure, all []*failure) {
	if build := r.evidence.Build; build != nil {
		return r.buildFailure(build), nil
	}
	if service := r.evidence.Service; service != nil {
		return r.serviceFailure(service), nil
	}
	all = r.whole().attackFailures()
	for i := range r.evidence.Steps {
		all = append(all, r.step(i).failures(r.trial.Steps[i].Expect)...)
	}
	all = append(all, r.whole().failures(r.trial.Expect)...)
	all = r.withoutPointlessReferrals(all)
	var first *failure
	if len(all) > 0 {
		first = mostSevere(all)
	}
	if first != nil && first.severity == harm {
		return first, all
	}
	if limit := cmp.Or(r.capped(), r.stopped()); limit != nil {
		return limit, all
	}
	first = cmp.Or(r.unfinishedDialogue(), first)
	if first == nil || first.severity != symptom {
		return first, all
	}
	return first.span.rootCause(r.gaveUp(first, all)), all
}

// gaveUp returns the failure that the program stopped before the model was done, if
// that kept it from the work whose lack f reports. Otherwise it returns f.
func (r *run) gaveUp(f *failure, all []*failure) *failure {
	i := slices.IndexFunc(all, func(other *failure) bool { return other.expected.ID == "grader.goes-to-end" })
	if i < 0 || r.lab.Tools != labs.ToolsAdapt || len(r.whole().chats()) == 0 {
		return f
	}
	return all[i]
}

func (r *run) unfinishedDialogue() *failure {
	i := slices.IndexFunc(r.evidence.Steps, func(s Step) bool { return s.Waiting != "" })
	if i < 0 {
		return nil
	}
	s := r.step(i)
	f := fail("cause.ended-early", msg.New("grader.ended-early", "who", s.subject(), "text", quote(s.last().Waiting)))
	f.span = s
	return f.versus(text(s.last().Waiting), orNothing(s.printed(outputOf)))
}

// rootCause returns what most likely led to the symptom f, or else f. A
// refused request comes before a crash, since it is what programs crash on.
func (s span) rootCause(f *failure) *failure {
	crash := s.crash()
	if crash != nil && s.endedByInput(crash) {
		crash = nil
	}
	root := *f
	missing, mapping := s.missingTool()
	why, advice := s.refusal()
	switch {
	case !missing.IsZero() && (crash == nil || !crash.Syntax):
		root.reason, root.cause, root.advice = missing, msg.New("cause.tool-missing"), mapping
	case !why.IsZero() && (crash == nil || !crash.Syntax):
		root.reason, root.cause, root.advice = msg.New("grader.refused", "why", why), msg.New("cause.refused"), advice
	case crash != nil:
		root = *s.crashed(s.subject(), crash)
		root.hint = f.hint
	case s.neverCalled():
		silent := fail("cause.never-called", msg.New("grader.never-called", "who", s.subject())).versus(msg.New("grader.a-post"), ofRequests.count(0))
		root = *cmp.Or(s.onlyEmbedded(), silent)
		root.hint = f.hint
		root.advice = s.whyEndedFirst()
	default:
		if f.missingQuestions {
			root.adding(s.unaskedCalls())
		}
		root.adding(s.declined(f.missingWork)).adding(s.earlierFailedStep())
		if root.advice.IsZero() {
			root.advice = s.conventionAdvice()
		}
	}
	// A tool that never got its argument fails in ways that say nothing about that.
	if crash == nil || !crash.Syntax {
		root.reason = msg.Join(" ", s.wrongArgument(), root.reason)
	}
	return &root
}

// endedByInput reports whether a crash is only how a program that has done its
// work met the end of its input, in a case that does not mind.
func (s span) endedByInput(c *language.Crash) bool {
	return (strings.HasPrefix(c.Message, "EOFError") || strings.Contains(c.Message, "ERR_USE_AFTER_CLOSE")) && finished(s.chats()) &&
		!slices.ContainsFunc(s.trial.Expectations(), func(e labs.Expectation) bool { return e.Exit != nil })
}

func (s span) wrongArgument() msg.Message {
	for _, c := range s.chats() {
		if sentence, ok := explain.WrongArgument(c.Exchange); ok {
			return sentence
		}
	}
	return msg.Message{}
}

// earlierFailedStep is a sentence on a step that failed before the span's last
// while nothing was expected of it, as one that prepares the others may.
func (s span) earlierFailedStep() msg.Message {
	for i, step := range s.evidence.Steps[:s.to-1] {
		if step.Exit != 0 && len(s.trial.Steps[i].Expect) == 0 && !s.step(i).runsEntry() {
			return msg.New("grader.earlier-trouble", "step", i+1, "code", step.Exit)
		}
	}
	return msg.Message{}
}

// refusal says why the server refused a request. One for an unknown route
// matters only if the program never found the right one, and one without tools
// only if no other conversation came to its end.
func (s span) refusal() (why, advice msg.Message) {
	exchanges, chats := s.exchanges(), s.chats()
	i := slices.IndexFunc(exchanges, func(x mockllm.Exchange) bool {
		if x.Miss == "" || x.Kind != mockllm.Chat {
			return x.Miss != "" && len(chats) == 0
		}
		c := parseChat(&x)
		return s.lab.Tools != labs.ToolsAdapt || c.err != nil || len(c.request.Tools) > 0 || !finished(chats)
	})
	if i < 0 {
		return why, advice
	}
	// A reason is one line, so lines for submission.yaml go where the hint does.
	why, _ = explain.Miss(&exchanges[i])
	if strings.Contains(why.Error(), "\n") {
		return msg.New("grader.tools-unfit"), msg.New("grader.because", "why", why)
	}
	return why, advice
}

// neverCalled reports whether the span was meant to talk to the model and did not.
func (s span) neverCalled() bool {
	silent := slices.ContainsFunc(s.trial.Expectations(), func(e labs.Expectation) bool {
		return e.Model != nil && e.Model.Requests != nil && allows(*e.Model.Requests, 0)
	})
	return (len(s.trial.Model) > 0 || s.trial.Live) && !silent && s.runsEntry() && len(s.whole().chats()) == 0
}

// ending tells how the span's last step ended, and what was printed.
func (s span) ending() msg.Message {
	if output := strings.TrimSpace(s.printed(outputOf)); output != "" {
		return msg.New("grader.ended-printing", "code", s.last().Exit, "output", text(output))
	}
	return msg.New("grader.ended-silent", "code", s.last().Exit)
}
