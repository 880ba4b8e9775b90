package runner

// This file decides what to type next. It does no I/O and reads no clock.

import (
	"slices"
	"strings"
	"time"

	"example.com/lab/runner/internal/wire"
)

// A program that blocks on its input surely waits for it. One with an event
// loop may watch its input all the time, so it has to be idle for a while: the
// longer, the less its screen looks like a question. If [readers] show that a thread
// has asked, it is enough that two observations find the program at rest.
const (
	briefIdle  = time.Millisecond
	shortIdle  = 100 * time.Millisecond
	mediumIdle = 500 * time.Millisecond
	longIdle   = 2 * time.Second
)

// action is what the user does next.
type action int

const (
	// pollAgain means nothing yet, though time alone may change that.
	pollAgain action = iota
	// awaitOutput means nothing until the program prints more.
	awaitOutput
	// answerPrompt answers the question on the screen.
	answerPrompt
	// answerQueued answers a question that was printed together with the one before.
	answerQueued
	// typeOpening types the next of the opening lines.
	typeOpening
	// typeQuit types the line that ends the program, and closes its input.
	typeQuit
	// endInput closes the program's input.
	endInput
)

// observation is the state of the program at one time.
type observation struct {
	time time.Time
	wire.Waiting
	wire.Traffic
	output outputState
	// idle is set by [activity.record].
	idle time.Duration
}

// outputState is the state of a step's output at one time.
type outputState struct {
	prompt prompt
	// size is how many bytes have been printed.
	size int
	// cursorRows is the text of each stream's cursor row.
	cursorRows [2]string
}

// awaitsInput reports whether the program waits for input. If it only watches its
// input, it must have no request open and must have been idle for this long.
func (o observation) awaitsInput(idle time.Duration) bool {
	if o.Input == wire.Watching {
		return !o.Answering && o.idle >= idle
	}
	return o.Input == wire.Reading
}

// activity is what has changed from one observation to the next.
type activity struct {
	// idleSince is when the program last computed, called the model or printed a
	// marker. It is zero if the program has not been watched since.
	idleSince time.Time
	// exchanges and markers are those of the last observation.
	exchanges, markers int
	// exchangesAtMarker is the journal's length when the newest marker was first seen.
	exchangesAtMarker int
}

// record takes in an observation, and returns how long the program has been idle.
func (a *activity) record(o observation) time.Duration {
	markers := o.output.prompt.markers
	if a.idleSince.IsZero() || o.Busy || o.Exchanges != a.exchanges || markers != a.markers {
		a.idleSince = o.time
	}
	if markers > a.markers {
		a.exchangesAtMarker = o.Exchanges
	}
	a.exchanges, a.markers = o.Exchanges, markers
	return o.time.Sub(a.idleSince)
}

// needsObservation reports whether anything might be typed now. If not, the
// sandbox need not be asked what the program is doing.
func (d *dialogue) needsObservation(output outputState) bool {
	if output.prompt.confidence != noMarker {
		return true
	}
	if d.inputClosed {
		return false
	}
	return len(d.opening) > 0 || d.queued > 0 || d.wantsToQuit() || d.live || d.taskUnnoticed(d.activity.exchanges, output)
}

// decide returns what to do about an observation, and how long the program has been idle.
func (d *dialogue) decide(o observation) (action, time.Duration) {
	if o.Exchanges != d.activity.exchanges {
		d.queued = 0 // the program has gone on without those answers
	}
	if d.hasBegunTask(o) {
		d.opening = nil // they would answer its questions
	}
	o.idle = d.activity.record(o)

	switch {
	case d.showsQuestion(o):
		return answerPrompt, o.idle
	case d.inputClosed:
		return awaitOutput, o.idle
	case d.awaitsQueuedAnswer(o):
		return answerQueued, o.idle
	case d.awaitsOpeningLine(o):
		return typeOpening, o.idle
	case d.awaitsQuit(o):
		return typeQuit, o.idle
	case d.waitsAfterLiveModel(o) && d.quit != "":
		return typeQuit, o.idle
	case d.waitsAfterLiveModel(o), d.awaitsEndOfTask(o):
		return endInput, o.idle
	}
	return pollAgain, o.idle
}

// hasBegunTask reports whether the program has called the model since it got its task.
func (d *dialogue) hasBegunTask(o observation) bool {
	if d.taskTyped() {
		return o.Exchanges > d.atTask.Exchanges
	}
	taskIsArgument := !slices.ContainsFunc(d.opening, func(l openingLine) bool { return l.isTask })
	return taskIsArgument && o.Exchanges > d.exchangesBefore
}

// showsQuestion reports whether a person would take the screen for a question.
func (d *dialogue) showsQuestion(o observation) bool {
	p := o.output.prompt
	if p.confidence == noMarker {
		return false
	}
	// A program whose input is closed cannot wait, so its words alone must tell.
	if d.inputClosed {
		return p.confidence >= inQuestion
	}
	// An opening line from submission.yaml answers whatever the program asks first.
	// Before the task itself, any marker but one at the cursor is part of a banner.
	if len(d.opening) > 0 {
		return d.opening[0].isTask && p.confidence == atCursor && o.awaitsInput(0)
	}

	endsOutput := p.confidence >= inQuestion && p.isLast
	// The program may wait in a way that the sandbox cannot see.
	if endsOutput && o.idle >= longIdle {
		return true
	}
	if o.Exchanges > d.activity.exchangesAtMarker {
		return d.stillAsks(o)
	}
	switch p.confidence {
	case atCursor:
		return o.awaitsInput(0)
	case inQuestion:
		if o.Exchanges > d.exchangesBefore && d.readers.hasAsked(o.Reader, p) {
			return o.awaitsInput(briefIdle)
		}
		return o.awaitsInput(shortIdle)
	default:
		return o.awaitsInput(mediumIdle) && !o.Answering
	}
}

// stillAsks reports whether a marker is a question although a request has followed it.
// Most programs have gone on by then, but one thread may ask while others call the model and print.
func (d *dialogue) stillAsks(o observation) bool {
	p := o.output.prompt
	switch {
	case p.confidence < inQuestion:
		return false
	case p.confidence == atCursor, p.isLast:
		return o.awaitsInput(mediumIdle)
	default:
		// Nothing else can move a program that waits for input while the script waits for it.
		return !d.live && !d.modelDone && o.idle >= longIdle && o.awaitsInput(longIdle)
	}
}

func (d *dialogue) awaitsQueuedAnswer(o observation) bool {
	if d.queued == 0 || o.output.prompt.confidence != noMarker {
		return false
	}
	if d.asksConcurrently {
		return !o.Busy && o.awaitsInput(0)
	}
	if d.readers.isNextInLine(o.Reader) {
		return o.awaitsInput(briefIdle)
	}
	return o.awaitsInput(mediumIdle)
}

func (d *dialogue) awaitsOpeningLine(o observation) bool {
	if len(d.opening) == 0 {
		return false
	}
	if o.idle >= longIdle {
		return true
	}
	// An event loop drops a line that comes before its next prompt.
	if d.atOpening != nil && o.output.size == d.atOpening.output.size {
		return !o.Busy && o.awaitsInput(mediumIdle)
	}
	return !o.Busy && o.awaitsInput(0)
}

// waitsAfterLiveModel reports whether a program with a real model has done its work:
// it waits for input, and neither asks a question nor has a request open.
func (d *dialogue) waitsAfterLiveModel(o observation) bool {
	if !d.live || len(d.opening) > 0 || len(d.step.Dialogue) > 0 || o.Answering {
		return false
	}
	return o.idle >= mediumIdle && o.awaitsInput(longIdle)
}

func (d *dialogue) wantsToQuit() bool { return d.quit != "" && d.nothingLeftToSay() }

func (d *dialogue) awaitsQuit(o observation) bool {
	if !d.wantsToQuit() {
		return false
	}
	if o.Input == wire.Reading || o.idle >= longIdle {
		return true
	}
	return o.awaitsInput(shortIdle) && d.backAtTaskPrompt(o.output)
}

// backAtTaskPrompt reports whether the program shows the prompt at which it got its task.
func (d *dialogue) backAtTaskPrompt(output outputState) bool {
	if !d.taskTyped() {
		return true
	}
	now, then := output.cursorRows, d.atTask.output.cursorRows
	return strings.HasSuffix(now[onStdout], then[onStdout]) && strings.HasSuffix(now[onStderr], then[onStderr])
}

// awaitsEndOfTask reports whether the program reads its task up to the end of its input.
func (d *dialogue) awaitsEndOfTask(o observation) bool {
	return d.taskUnnoticed(o.Exchanges, o.output) && o.Input != wire.Elsewhere && o.idle >= longIdle
}

// taskUnnoticed reports whether the program has shown no reaction to its typed task.
// One that has a line to quit reads line by line, and is only slow.
func (d *dialogue) taskUnnoticed(exchanges int, output outputState) bool {
	if !d.taskTyped() || !d.hasModel || d.quit != "" {
		return false
	}
	// A terminal echoes the task, so there new output is no reaction.
	printed := !d.step.PTY && output.size > d.atTask.output.size
	return exchanges == d.atTask.Exchanges && !printed
}
