package runner

import (
	"io"
	"testing"
	"time"

	"example.com/lab/labs"
	"example.com/lab/runner/internal/wire"
)

// simulation plays a program's side of a dialogue, on a clock of its own.
type simulation struct {
	talk   dialogue
	output *transcript
	state  observation
}

const (
	tick  = 10 * time.Millisecond
	never = 10 * time.Second
)

func simulate(talk dialogue, printed string, input wire.Interest) *simulation {
	s := &simulation{talk: talk, output: newTranscript(1<<10, "")}
	s.state.time = time.Unix(0, 0)
	s.state.Input = input
	s.print(printed)
	return s
}

func (s *simulation) print(text string) { _, _ = io.WriteString(s.output.writer(onStdout), text) }

// poll observes the program at each tick, until there is something to do or the time is up.
func (s *simulation) poll(limit time.Duration) (action, time.Duration) {
	for waited := time.Duration(0); waited < limit; waited += tick {
		s.state.output = s.output.state()
		if !s.talk.needsObservation(s.state.output) {
			return awaitOutput, waited
		}
		if next, _ := s.talk.decide(s.state); next != pollAgain {
			return next, waited
		}
		s.state.time = s.state.time.Add(tick)
	}
	return pollAgain, limit
}

func (s *simulation) want(t *testing.T, want action, after time.Duration) {
	t.Helper()
	if got, waited := s.poll(never); got != want || waited != after {
		t.Fatalf("action %d after %v, want %d after %v", got, waited, want, after)
	}
}

// typeNext waits for the next opening line, and types it.
func (s *simulation) typeNext(t *testing.T, after time.Duration) string {
	t.Helper()
	s.want(t, typeOpening, after)
	s.output.takePrompt()
	s.talk.activity = activity{exchanges: s.state.Exchanges}
	return s.talk.nextOpeningLine(s.state)
}

const (
	promptAtCursor = "rm x? (y/N) "
	questionOnRow  = "rm x? (y/N)\n"
	banner         = "Risky commands need a (y/N).\n"
)

func TestWhenAQuestionIsAnswered(t *testing.T) {
	for name, test := range map[string]struct {
		printed                 string
		input                   wire.Interest
		closed, busy, answering bool
		want                    action
		after                   time.Duration
	}{
		"a blocked read":                  {printed: promptAtCursor, input: wire.Reading, want: answerPrompt},
		"an event loop at a prompt":       {printed: promptAtCursor, input: wire.Watching, want: answerPrompt},
		"an event loop below a question":  {printed: questionOnRow, input: wire.Watching, want: answerPrompt, after: shortIdle},
		"an event loop below a sentence":  {printed: banner, input: wire.Watching, want: answerPrompt, after: mediumIdle},
		"a wait that does not show":       {printed: promptAtCursor, want: answerPrompt, after: longIdle},
		"a question, and then other text": {printed: questionOnRow + "working\n", want: pollAgain, after: never},
		"a banner, and no wait":           {printed: banner, want: pollAgain, after: never},
		"a banner, and a slow model":      {printed: banner, input: wire.Watching, answering: true, want: pollAgain, after: never},
		"a program that computes":         {printed: questionOnRow, input: wire.Watching, busy: true, want: pollAgain, after: never},
		"a question with closed input":    {printed: questionOnRow, closed: true, want: answerPrompt},
		"a banner with closed input":      {printed: banner, closed: true, want: awaitOutput},
		"no marker":                       {printed: "> ", input: wire.Reading, want: awaitOutput},
	} {
		t.Run(name, func(t *testing.T) {
			s := simulate(dialogue{hasModel: true, inputClosed: test.closed}, test.printed, test.input)
			s.state.Busy, s.state.Answering = test.busy, test.answering
			s.want(t, test.want, test.after)
		})
	}
}

func TestAMarkerThatARequestHasFollowed(t *testing.T) {
	for name, test := range map[string]struct {
		stdout, stderr  string
		live, modelDone bool
		want            action
		after           time.Duration
	}{
		"a banner":                         {stdout: banner, want: pollAgain, after: never},
		"a question that ends the output":  {stdout: questionOnRow, want: answerPrompt},
		"a prompt, and a log on stderr":    {stdout: promptAtCursor, stderr: "> bash\n", want: answerPrompt},
		"a prompt, and a log behind it":    {stdout: promptAtCursor + "> read\n> bash\n", want: answerPrompt, after: longIdle},
		"a question in a finished chat":    {stdout: questionOnRow + "hello\n", modelDone: true, want: pollAgain, after: never},
		"a question that a real model put": {stdout: questionOnRow + "hello\n", live: true, want: endInput, after: mediumIdle},
	} {
		t.Run(name, func(t *testing.T) {
			s := simulate(dialogue{hasModel: true, live: test.live, modelDone: test.modelDone}, test.stdout, wire.Elsewhere)
			_, _ = io.WriteString(s.output.writer(onStderr), test.stderr)
			s.poll(tick)
			s.state.Exchanges, s.state.Input = 1, wire.Reading
			s.want(t, test.want, test.after)
		})
	}
}

func TestAQueuedQuestionLapsesWithTheNextRequest(t *testing.T) {
	s := simulate(dialogue{hasModel: true, queued: 1}, "", wire.Watching)
	s.want(t, answerQueued, mediumIdle)
	s.state.Exchanges++
	s.want(t, awaitOutput, tick)
}

func TestAProgramThatAsksConcurrentlyGetsItsAnswersAtOnce(t *testing.T) {
	s := simulate(dialogue{hasModel: true, queued: 1, asksConcurrently: true}, "", wire.Watching)
	s.want(t, answerQueued, 0)
}

func TestAQueuedQuestionIsAnsweredSoonIfAnotherThreadReads(t *testing.T) {
	for name, test := range map[string]struct {
		before, now, calls int
		after              time.Duration
	}{
		"another thread":       {before: 7, now: 8, calls: 2, after: tick},
		"only one call":        {before: 7, now: 8, calls: 1, after: mediumIdle},
		"the same thread":      {before: 7, now: 7, calls: 2, after: mediumIdle},
		"an event loop before": {now: 8, calls: 2, after: mediumIdle},
		"an event loop now":    {before: 7, calls: 2, after: mediumIdle},
	} {
		t.Run(name, func(t *testing.T) {
			s := simulate(dialogue{hasModel: true, queued: 1}, "", wire.Watching)
			s.talk.readers.answer(wire.Thread{ID: test.before}, test.calls)
			s.state.Reader.ID = test.now
			s.want(t, answerQueued, test.after)
		})
	}
}

func TestAQuestionIsAnsweredSoonIfTheThreadThatReadsHasPrintedIt(t *testing.T) {
	const earlier, question = 100, int64(len(questionOnRow))
	for name, test := range map[string]struct {
		printed   string
		reader    wire.Thread
		exchanges int
		after     time.Duration
	}{
		"the same thread again":       {questionOnRow, wire.Thread{ID: 7, Written: earlier + question}, 1, tick},
		"a new thread":                {questionOnRow, wire.Thread{ID: 8, Written: question}, 1, tick},
		"the first of two threads":    {questionOnRow + "rm -rf a/longer/path? (y/N)\n", wire.Thread{ID: 8, Written: question}, 1, tick},
		"a thread that only reads":    {questionOnRow, wire.Thread{ID: 8}, 1, shortIdle},
		"a thread with a bare prompt": {questionOnRow, wire.Thread{ID: 7, Written: earlier + 2}, 1, shortIdle},
		"before any request":          {questionOnRow, wire.Thread{ID: 8, Written: question}, 0, shortIdle},
		"a sentence":                  {banner, wire.Thread{ID: 8, Written: earlier}, 1, mediumIdle},
	} {
		t.Run(name, func(t *testing.T) {
			s := simulate(dialogue{hasModel: true}, test.printed, wire.Watching)
			s.talk.readers.answer(wire.Thread{ID: 7, Written: earlier}, 1)
			s.state.Reader, s.state.Exchanges = test.reader, test.exchanges
			s.want(t, answerPrompt, test.after)
		})
	}
}

func TestOpeningLinesWaitForTheirPrompts(t *testing.T) {
	opening := []openingLine{{text: "y"}, {text: "task", isTask: true}, {text: "notes"}, {text: "unused"}}
	s := simulate(dialogue{hasModel: true, opening: opening}, "Trust this folder? (y/n) ", wire.Watching)
	typed := s.typeNext(t, 0)
	s.print("\n" + banner + "> ")
	typed += " " + s.typeNext(t, 0)
	typed += " " + s.typeNext(t, mediumIdle) // it shows no prompt for this one
	if typed != "y task notes" {
		t.Errorf("typed %q", typed)
	}
	s.state.Exchanges++
	s.print(promptAtCursor)
	s.want(t, answerPrompt, 0)
}

func TestTheInputEndsForAProgramThatReadsAllOfIt(t *testing.T) {
	s := simulate(dialogue{hasModel: true, opening: []openingLine{{text: "task", isTask: true}}}, "", wire.Reading)
	s.typeNext(t, 0)
	s.want(t, endInput, longIdle)
	s.print("thinking\n")
	s.want(t, awaitOutput, 0)
}

func TestQuitWaitsForTheTasksPrompt(t *testing.T) {
	for printed, after := range map[string]time.Duration{"done\nyou>": shortIdle, "done\n": longIdle} {
		s := simulate(dialogue{hasModel: true, quit: "bye", opening: []openingLine{{text: "task", isTask: true}}}, "you> ", wire.Watching)
		s.typeNext(t, 0)
		s.want(t, awaitOutput, 0)
		s.talk.modelDone = true
		s.print(printed)
		s.want(t, typeQuit, after)
	}
}

func TestAnswersGoInOrderAndInTheProgramsWords(t *testing.T) {
	talk := dialogue{
		step:    labs.Step{Allow: []string{"make test"}, Answers: []string{"y", "nay", ""}},
		confirm: "n", spellings: map[string]string{"y": "approve", "n": "reject"},
	}
	for _, test := range [][2]string{{"a", "approve"}, {"make test", "approve"}, {"b", "nay"}, {"c", ""}, {"d", "reject"}} {
		if got := talk.spell(talk.replyTo(test[0])); got != test[1] {
			t.Errorf("%q gets %q, want %q", test[0], got, test[1])
		}
	}
}
