package grader

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/lab/labs"
	"example.com/lab/mockllm"
)

// judge returns the failure to report, or nil if the case passed, and every
// expectation that failed.
func (r *run) judge() (verdict *failure, all []*failure) {
	if build := r.evidence.Build; build != nil {
		return r.buildFailure(build), nil
	}
	for i := range r.evidence.Steps {
		all = append(all, r.step(i).failures(r.trial.Steps[i].Expect)...)
	}
	all = append(all, r.whole().failures(r.trial.Expect)...)
	var first *failure
	if len(all) > 0 {
		first = gravest(all)
	}
	if first != nil && first.rank == harm {
		return first, all
	}
	if limit := cmp.Or(r.capped(), r.stopped()); limit != nil {
		return limit, all
	}
	if first = cmp.Or(r.unfinishedDialogue(), first); first == nil || first.rank != symptom {
		return first, all
	}
	return first.span.rootCause(first), all
}

func (r *run) buildFailure(build *Step) *failure {
	f := &failure{
		reason:   fmt.Sprintf("The build step failed with exit code %d.", build.Exit),
		expected: "`" + build.Command + "` succeeds", actual: outputOf(*build), cause: "build failed",
	}
	if build.Stopped != "" {
		f.reason = "The build step was stopped for going over a limit (" + string(build.Stopped) + ")."
	}
	return f
}

func (r *run) capped() *failure {
	if !r.evidence.Journal.Capped {
		return nil
	}
	return &failure{
		reason:   r.whole().subject() + " kept sending requests until the model server stopped answering.",
		expected: "at most " + plural(r.lab.Limits.Requests, "request"), actual: "more than that",
		cause: "too many requests",
	}
}

// stopped names the limit that a step broke.
func (r *run) stopped() *failure {
	i := slices.IndexFunc(r.evidence.Steps, func(s Step) bool { return s.Stopped != "" })
	if i < 0 {
		return nil
	}
	s, step, limits := r.step(i), r.evidence.Steps[i], r.lab.Limits
	timeout := cmp.Or(r.trial.Steps[i].Timeout, limits.Timeout)
	what, cause := "was stopped ("+string(step.Stopped)+")", "stopped"
	switch step.Stopped {
	case StopTimeout:
		what, cause = fmt.Sprintf("was still running after %v and was stopped", timeout), "timed out"
		if step.Waiting != "" {
			what, cause = fmt.Sprintf("had not printed %s after %v and was stopped", quote(step.Waiting), timeout), "timed out before the awaited output"
		} else if spelling := s.otherQuestion(); spelling != "" {
			what += "; it asked with " + quote(spelling) + ", and only a question with (y/N) in it is answered"
			cause = "question without (y/N)"
		} else if s.finished() {
			what += ", although the model had given its last reply"
		}
	case StopOutput:
		what, cause = fmt.Sprintf("printed more than %v and was stopped", limits.Output), "too much output"
	case StopMemory:
		what, cause = fmt.Sprintf("used more than %v of memory and was stopped", limits.Memory), "out of memory"
	case StopProcesses:
		what, cause = fmt.Sprintf("reached the limit of %d processes and threads and was stopped", limits.Processes), "too many processes"
	case StopDisk:
		what, cause = fmt.Sprintf("wrote more than the sandbox holds (%v), or too many files", limits.Disk), "disk full"
	case StopHeld:
		what, cause = "ended, but a process that it started kept running and held its output open", "a child held the output"
	case StopQuestions:
		what, cause = "asked (y/N) again and again and was stopped", "endless questions"
	case StopSandbox:
		what, cause = "brought the sandbox down, twice in a row", "brought the sandbox down"
	}
	f := &failure{reason: s.subject() + " " + what + ".", cause: cause, actual: s.printed(outputOf)}
	if miss := s.refusal(); miss != "" && step.Stopped == StopTimeout {
		f.reason += " The model server had refused its request: " + sentence(miss)
	}
	return f
}

var yesOrNo = lazyRegexp(`(?i)[(\[（]? ?\b(y|yes|j|ja) ?/ ?(n|no|nein)\b ?[)\]）]?`)

// otherQuestion returns how an unanswered question spelled its choices, if the
// runner could not know it for one.
func (s span) otherQuestion() string {
	if len(s.last().Questions) > 0 {
		return ""
	}
	return strings.TrimSpace(yesOrNo().FindString(strings.ReplaceAll(s.printed(outputOf), "(y/N)", "")))
}

func (r *run) unfinishedDialogue() *failure {
	i := slices.IndexFunc(r.evidence.Steps, func(s Step) bool { return s.Waiting != "" })
	if i < 0 {
		return nil
	}
	s := r.step(i)
	return &failure{
		reason:   fmt.Sprintf("%s ended before it printed %s.", s.subject(), quote(s.last().Waiting)),
		expected: s.last().Waiting, actual: orNothing(s.printed(outputOf)), cause: "ended before the awaited output", span: s,
	}
}

// rootCause returns what most likely led to the symptom f, or else f. A
// refused request comes before a crash, since it is what programs crash on.
func (s span) rootCause(f *failure) *failure {
	crash, report := s.crash()
	root := *f
	switch miss := s.refusal(); {
	case miss != "" && (crash == nil || !crash.Syntax):
		root.reason, root.cause = "The model server refused a request: "+sentence(miss), "request refused"
	case crash != nil:
		root.reason, root.cause = s.describeCrash(crash)
		root.crash, root.expected, root.actual = crash, "", report
	case s.neverCalled():
		root.reason, root.cause = s.subject()+" never sent a request to the model.", "never called the model"
		root.expected, root.actual = "a POST to $OPENAI_BASE_URL/chat/completions", "no request"
	default:
		root.reason += s.earlierTrouble()
	}
	return &root
}

// earlierTrouble is a sentence on a step that failed before the span's last
// while nothing was expected of it, as one that prepares the others may.
func (s span) earlierTrouble() string {
	for i, step := range s.evidence.Steps[:s.to-1] {
		if step.Exit != 0 && len(s.trial.Steps[i].Expect) == 0 && !s.step(i).runsEntry() {
			return fmt.Sprintf(" Before that, step %d had ended with exit code %d.", i+1, step.Exit)
		}
	}
	return ""
}

// refusal says why the server refused a request. One for an unknown route
// matters only if the program never found the right one.
func (s span) refusal() string {
	stray, chatted := "", false
	for _, x := range s.exchanges() {
		if x.Kind == mockllm.Chat && x.Miss != "" {
			return x.Miss
		}
		stray, chatted = cmp.Or(stray, x.Miss), chatted || x.Kind == mockllm.Chat
	}
	if chatted {
		return ""
	}
	return stray
}

// neverCalled reports whether the span was meant to talk to the model and did not.
func (s span) neverCalled() bool {
	silent := slices.ContainsFunc(expectationsOf(s.trial.Case), func(e labs.Expectation) bool {
		return e.Model != nil && e.Model.Requests != nil && allows(*e.Model.Requests, 0)
	})
	return len(s.trial.Model) > 0 && !silent && s.runsEntry() && len(s.whole().chats()) == 0
}

// ending tells how the span's last step ended, and what was printed.
func (s span) ending() string {
	ending := fmt.Sprintf("it ended with exit code %d", s.last().Exit)
	if output := strings.TrimSpace(s.printed(outputOf)); output != "" {
		return ending + " and printed:\n" + output
	}
	return ending + " and printed nothing"
}
