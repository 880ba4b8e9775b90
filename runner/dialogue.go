package runner

import (
	"context"
	"slices"

	"example.com/lab/labs"
	"example.com/lab/runner/internal/wire"
)

// dialogue is the user's side of a step: what there is to type, and how far that has got.
type dialogue struct {
	step labs.Step
	// confirm answers a question for which the step has no answer.
	confirm string
	// hasModel is false if the case has no model, whose last reply to wait for.
	hasModel bool
	// live means that the model is a real one, whose last reply nobody can tell.
	live bool
	// exchangesBefore is the journal's length before the step.
	exchangesBefore int
	// spellings has the program's own words for the answers y and n, if it names any.
	spellings map[string]string
	// adapts means that the program may ask in its own words, and take its own answers.
	adapts bool
	// quit is typed before the input ends.
	quit string
	// byKeys sends Enter apart from its line.
	byKeys bool

	// opening are the lines that have yet to be typed to start the program on its task.
	opening []openingLine
	// atOpening is how things stood when the last of them was typed, and atTask
	// when the task was. Each is nil until then.
	atOpening, atTask *observation
	// holds are the texts behind which the model has paused.
	holds []string
	// nextLine is an index into the step's dialogue, and nextAnswer into its answers.
	nextLine, nextAnswer int
	// queued counts the questions that were printed together with or before the last one answered, and still wait.
	queued int
	// asksConcurrently means that the program has waited for a queued answer while it had several calls.
	asksConcurrently bool

	lineCursor, holdCursor cursor
	modelDone, inputClosed bool
	activity               activity
	readers                readers
}

// openingLine is the task, or a line that submission.yaml puts before or after it.
type openingLine struct {
	text   string
	isTask bool
}

func (d *dialogue) taskTyped() bool { return d.atTask != nil }

// nextOpeningLine returns the line to type at this observation, and counts it as typed.
func (d *dialogue) nextOpeningLine(o observation) string {
	next := d.opening[0]
	d.opening = d.opening[1:]
	d.atOpening = &o
	if next.isTask {
		d.atTask = &o
	}
	return next.text
}

// replyTo returns the answer to a question, as the lab spells it.
func (d *dialogue) replyTo(shown string) string {
	switch {
	case d.inputClosed || d.step.Stdin == labs.StdinClosed:
		return labs.AnswerEOF
	case d.step.Allows(shown):
		return "y"
	case d.nextAnswer < len(d.step.Answers):
		d.nextAnswer++
		return d.step.Answers[d.nextAnswer-1]
	}
	return d.confirm
}

// spell returns an answer as the program takes it.
func (d *dialogue) spell(answer string) string {
	if own, ok := d.spellings[answer]; ok {
		return own
	}
	return answer
}

// nothingLeftToSay reports whether the input may end.
func (d *dialogue) nothingLeftToSay() bool {
	switch {
	case len(d.opening) > 0:
		return false
	case d.step.Stdin == labs.StdinClosed:
		// A program that must be told to quit keeps its input until then.
		return d.quit == "" || !d.hasModel || d.modelDone
	case len(d.step.Dialogue) > 0:
		return d.nextLine == len(d.step.Dialogue)
	case d.live:
		return false // see waitsAfterLiveModel
	case d.hasModel:
		return d.modelDone
	default:
		return d.nextAnswer == len(d.step.Answers) && len(d.step.Allow) == 0
	}
}

// awaited is the text that has yet to appear.
func (d *dialogue) awaited() string {
	if len(d.holds) > 0 {
		return d.holds[0]
	}
	if d.nextLine < len(d.step.Dialogue) {
		return d.step.Dialogue[d.nextLine].Wait
	}
	return ""
}

func (d *dialogue) hold(text string) {
	if !slices.Contains(d.holds, text) {
		d.holds = append(d.holds, text)
	}
}

// converse does all that the output so far calls for.
func (r *stepRun) converse(ctx context.Context) error {
	talk := &r.talk
	for len(talk.holds) > 0 && r.output.pass(&talk.holdCursor, talk.holds[0]) {
		talk.holds = talk.holds[1:]
		if err := r.sandbox.callModel(ctx, wire.OpRelease, nil, nil); err != nil {
			return err
		}
	}
	if err := r.playLines(ctx); err != nil {
		return err
	}
	if err := r.respond(ctx); err != nil {
		return err
	}
	if err := r.playLines(ctx); err != nil { // those that waited behind a question
		return err
	}
	if talk.nothingLeftToSay() && talk.quit == "" {
		return r.closeInput(ctx)
	}
	return nil
}

// playLines goes through the step's dialogue, as far as the awaited texts have appeared.
func (r *stepRun) playLines(ctx context.Context) error {
	talk := &r.talk
	for talk.nextLine < len(r.spec.Dialogue) && len(talk.opening) == 0 {
		next := r.spec.Dialogue[talk.nextLine]
		// A question comes first, unless the dialogue is there to answer it.
		if r.output.state().prompt.confidence == atCursor && !choices().MatchString(next.Wait) {
			return nil
		}
		if !r.output.pass(&talk.lineCursor, next.Wait) {
			return nil
		}
		talk.nextLine++
		if next.Send == nil {
			continue
		}
		r.evidence.Sent = append(r.evidence.Sent, *next.Send)
		if err := r.typeLine(ctx, *next.Send); err != nil {
			return err
		}
	}
	return nil
}

// typeLine sends a line that answers no question, so none is open on the screen.
func (r *stepRun) typeLine(ctx context.Context, text string) error {
	r.takePrompt()
	return r.enter(ctx, text)
}

// enter types a line. A terminal's Enter key sends a carriage return, which a
// program that reads single keys tells from a line feed.
func (r *stepRun) enter(ctx context.Context, text string) error {
	if r.talk.byKeys {
		if err := r.typeText(ctx, text); err != nil {
			return err
		}
		text = ""
	}
	if r.spec.PTY {
		return r.process.Input(ctx, []byte(text+"\r"))
	}
	return r.process.Input(ctx, []byte(text+"\n"))
}

func (r *stepRun) closeInput(ctx context.Context) error {
	if r.talk.inputClosed {
		return nil
	}
	r.talk.inputClosed = true
	return r.process.CloseInput(ctx)
}
