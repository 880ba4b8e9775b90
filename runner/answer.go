package runner

import (
	"context"
	"time"

	"example.com/lab/grader"
	"example.com/lab/internal/base/startup"
	"example.com/lab/labs"
	"example.com/lab/runner/internal/wire"
)

// A step is stopped after this many questions, or once they have seen this
// many changed files between them.
const (
	maxQuestions       = 100
	maxQuestionChanges = 50_000
)

// respond observes the program once, and carries out what [dialogue.decide] makes
// of that. It sets r.nextPoll if another observation is due without new output.
func (r *stepRun) respond(ctx context.Context) error {
	r.nextPoll = nil
	if !r.talk.needsObservation(r.output.state()) {
		r.talk.activity.idleSince = time.Time{}
		return nil
	}
	o, err := r.observe(ctx)
	if err != nil {
		return err
	}
	next, idle := r.talk.decide(o)
	if next == awaitOutput {
		return nil
	}
	r.nextPoll = time.After(pollInterval(idle))

	switch next {
	case answerPrompt, answerQueued:
		r.clock.talking += idle
		if o.Exchanges == 0 {
			r.notePrompt(startup.Answer)
		}
		return r.answer(ctx, next, o)
	case typeOpening:
		r.notePrompt(r.talk.opening[0].kind())
		line := r.talk.nextOpeningLine(o)
		r.evidence.Sent = append(r.evidence.Sent, line)
		return r.typeLine(ctx, line)
	case typeQuit:
		if err := r.typeLine(ctx, r.talk.quit); err != nil {
			return err
		}
		return r.closeInput(ctx)
	case endInput:
		return r.closeInput(ctx)
	default:
		return nil
	}
}

// pollInterval grows with the time for which the program has been idle.
func pollInterval(idle time.Duration) time.Duration {
	return min(2*time.Millisecond+idle/4, 50*time.Millisecond)
}

func (r *stepRun) observe(ctx context.Context) (observation, error) {
	var o observation
	if err := r.sandbox.callAgent(ctx, wire.OpWaits, r.process.id, &o.Waiting); err != nil {
		return o, err
	}
	if err := r.sandbox.callModel(ctx, wire.OpTraffic, nil, &o.Traffic); err != nil {
		return o, err
	}
	// The program may be past the model's last reply before follow hears of that.
	select {
	case <-r.sandbox.modelDone:
		r.onModelDone()
	default:
	}
	o.output = r.output.state()
	o.time = time.Now()
	return o, nil
}

// takePrompt returns the prompt on the screen, and marks all output as read.
func (r *stepRun) takePrompt() prompt {
	r.talk.queued = 0
	r.talk.activity.markers = 0
	r.silence.idleSince = time.Time{}
	r.talk.activity.idleSince = time.Time{}
	return r.output.takePrompt()
}

// answer records a question with the files as they are now, and then answers it.
func (r *stepRun) answer(ctx context.Context, which action, o observation) error {
	shown, err := r.takeQuestion(ctx, which)
	if err != nil {
		return err
	}
	if len(r.evidence.Questions) == maxQuestions || r.changesSeen > maxQuestionChanges {
		r.stop(grader.StopQuestions)
		return nil
	}
	changes, err := r.changes(ctx)
	if err != nil {
		return err
	}
	r.changesSeen += len(changes)
	r.talk.readers.answer(o.Reader, len(r.topics.open))

	question := grader.Question{Shown: shown, Answer: r.talk.replyTo(shown), Exchanges: o.Exchanges, Changes: changes}
	typed := r.talk.spellFor(shown, question.Answer)
	if typed != question.Answer {
		question.Typed = &typed
	}
	r.evidence.Questions = append(r.evidence.Questions, question)
	if question.Answer == labs.AnswerEOF {
		return r.answerWithEOF(ctx, question)
	}
	if r.talk.byKeys && len(typed) == 1 {
		return r.pressKey(ctx, typed, o.Exchanges)
	}
	return r.enter(ctx, typed)
}

// takeQuestion returns the text of the question to answer, and counts it as dealt with.
func (r *stepRun) takeQuestion(ctx context.Context, which action) (string, error) {
	if which == answerQueued {
		r.talk.queued--
		r.talk.asksConcurrently = len(r.topics.open) > 1
		r.talk.activity.idleSince = time.Time{}
		return r.evidence.Questions[len(r.evidence.Questions)-1].Shown, nil
	}
	unread, waiting := r.output.unread(), r.talk.queued
	p := r.takePrompt()
	if p.confidence == noMarker {
		p.lines = unread
	}
	r.talk.queued = max(p.questions-1, 0)
	if len(p.lines) == 1 && p.markers <= 1 && waiting == 0 {
		return joinLines(p.lines), nil
	}
	if err := r.updateTopics(ctx); err != nil {
		return "", err
	}
	if calls := len(r.topics.open); calls > 1 {
		// Calls that run concurrently print their questions into one row, and while earlier ones still wait.
		r.talk.queued = min(waiting+max(p.markers-1, 0), calls-1)
	}
	return joinLines(r.topics.ownLines(p.lines, r.evidence.Questions)), nil
}

// updateTopics gives r.topics the exchanges that it has not seen.
func (r *stepRun) updateTopics(ctx context.Context) error {
	journal, err := r.sandbox.JournalSince(ctx, r.topics.exchanges)
	if err != nil {
		return err
	}
	r.topics.update(journal.Exchanges)
	return nil
}

func (r *stepRun) answerWithEOF(ctx context.Context, question grader.Question) error {
	if r.spec.PTY {
		r.talk.inputClosed = false // Ctrl-D ends only one read, so it is sent again
	}
	// With no input to wait for, the program has printed its next questions already.
	for r.talk.inputClosed && r.talk.queued > 0 && len(r.evidence.Questions) < maxQuestions {
		r.evidence.Questions = append(r.evidence.Questions, question)
		r.talk.queued--
	}
	return r.closeInput(ctx)
}
