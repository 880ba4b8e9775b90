package runner

// This file finds a question that has no (y/n) by its effect: the program waits
// for input while one of the model's calls has no result.

import (
	"context"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/width"

	"example.com/lab/grader"
	"example.com/lab/internal/base/ansi"
	"example.com/lab/internal/base/startup"
	"example.com/lab/runner/internal/wire"
)

// lookInterval is long enough for most steps to end before the first look.
const lookInterval = 200 * time.Millisecond

// lookForWaiting observes the program once. It answers a question with no marker,
// and ends a probe whose program waits for something that will not come.
func (r *stepRun) lookForWaiting(ctx context.Context) error {
	if !r.talk.mayAskUnmarked() {
		return nil
	}
	o, err := r.observe(ctx)
	if err != nil {
		return err
	}
	o.idle = r.silence.record(o)
	if !o.awaitsInput(mediumIdle) || o.Answering || o.idle == 0 || o.output.prompt.confidence >= inQuestion || r.talk.modelDone {
		return nil
	}
	if o.Exchanges > r.topics.exchanges {
		if err := r.updateTopics(ctx); err != nil {
			return err
		}
	}

	if len(r.topics.open) > 0 && r.talk.readsAsQuestion(o, lastLines(r.output.unread())) {
		r.clock.talking += o.idle
		return r.answer(ctx, answerPrompt, o)
	}
	if r.probe != nil && r.talk.isStuck(o) {
		if o.Exchanges == 0 {
			r.notePrompt(startup.Nothing)
		}
		r.stop(grader.StopTimeout)
	}
	return nil
}

// mayAskUnmarked reports whether the program has its task, and the script is still under way.
func (d *dialogue) mayAskUnmarked() bool {
	return d.hasModel && !d.live && !d.modelDone && !d.inputClosed && len(d.opening) == 0 && len(d.step.Dialogue) == 0
}

// readsAsQuestion tells a question from the other reasons to wait with a call open: a program
// that has given up and wants its next task, a command that reads stdin, and a slow
// command beside an event loop. last are the lines that the program has just printed.
func (d *dialogue) readsAsQuestion(o observation, last []line) bool {
	if len(last) == 0 {
		return false
	}
	text := width.Fold.String(joinLines(last))
	if offeredAnswers(text) != nil {
		return true
	}
	if d.taskTyped() && showsSamePrompt(o.output, d.atTask.output) {
		return false
	}
	hasQuestionMark := strings.Contains(joinLines(last[max(0, len(last)-2):]), "?") || strings.Contains(last[len(last)-1].text, "？")
	atPrompt := slices.ContainsFunc(o.output.cursorRows[:], func(row string) bool { return ansi.Alphanumeric(row) != "" })
	return hasQuestionMark || atPrompt && o.Input == wire.Reading && d.taskTyped() || offersY().MatchString(text)
}

// showsSamePrompt reports whether the cursor stands behind the text that it stood behind before.
func showsSamePrompt(now, before outputState) bool {
	for stream, row := range now.cursorRows {
		if before.cursorRows[stream] != "" && strings.TrimSpace(strings.ReplaceAll(row, before.cursorRows[stream], "")) == "" && row != "" {
			return true
		}
	}
	return false
}

// isStuck reports whether a program that waits for input will get none.
func (d *dialogue) isStuck(o observation) bool {
	if d.taskUnnoticed(o.Exchanges, o.output) {
		return false // its input is about to be closed
	}
	return o.idle >= longIdle || o.Input == wire.Reading && o.idle >= mediumIdle
}

// lastLines returns the lines that a question and its choices may take up, without blank ones.
func lastLines(lines []line) []line {
	const most = 12
	lines = slices.DeleteFunc(lines, line.blank)
	return lines[max(0, len(lines)-most):]
}
