package runner

import (
	"context"

	"example.com/lab/grader"
	"example.com/lab/labs"
	"example.com/lab/runner/internal/wire"
)

// A step is stopped after this many questions, or once they have seen this
// many changed files between them.
const (
	maxQuestions       = 100
	maxQuestionChanges = 50_000
)

// dialogue is the user's side of a step.
type dialogue struct {
	// confirm answers a question for which the step has no answer.
	confirm string
	// holds are the texts behind which the model pauses, in order.
	holds []string
	// scripted is false if the case has no model, whose last reply to wait for.
	scripted bool

	modelDone, inputClosed bool
	// line is the next one of the step's dialogue.
	line, changesSeen        int
	questions, lines, onHold cursor
}

// waiting is the text that has yet to appear.
func (d *dialogue) waiting(spec labs.Step) string {
	if len(d.holds) > 0 {
		return d.holds[0]
	}
	if d.line < len(spec.Dialogue) {
		return spec.Dialogue[d.line].Wait
	}
	return ""
}

// converse does all that the output so far calls for.
func (r *stepRun) converse(ctx context.Context) error {
	talk := &r.talk
	for len(talk.holds) > 0 && r.output.pass(&talk.onHold, talk.holds[0]) {
		talk.holds = talk.holds[1:]
		if err := r.sandbox.callModel(ctx, wire.OpRelease, nil, nil); err != nil {
			return err
		}
	}
	for r.evidence.Stopped == "" && r.output.sees(&talk.questions, questionMark) {
		if err := r.answer(ctx); err != nil {
			return err
		}
	}
	for ; talk.line < len(r.spec.Dialogue) && r.output.pass(&talk.lines, r.spec.Dialogue[talk.line].Wait); talk.line++ {
		if send := r.spec.Dialogue[talk.line].Send; send != nil {
			r.evidence.Sent = append(r.evidence.Sent, *send)
			if err := r.process.Input(ctx, []byte(*send+"\n")); err != nil {
				return err
			}
		}
	}
	if r.nothingLeftToSay() {
		return r.closeInput(ctx)
	}
	return nil
}

func (r *stepRun) nothingLeftToSay() bool {
	switch {
	case r.spec.Stdin == labs.StdinClosed:
		return true
	case len(r.spec.Dialogue) > 0:
		return r.talk.line == len(r.spec.Dialogue)
	case r.talk.scripted:
		return r.talk.modelDone
	default:
		return len(r.evidence.Questions) >= len(r.spec.Answers)
	}
}

func (r *stepRun) closeInput(ctx context.Context) error {
	if r.talk.inputClosed {
		return nil
	}
	r.talk.inputClosed = true
	return r.process.CloseInput(ctx)
}

// answer records the state of things at a question, then answers it.
func (r *stepRun) answer(ctx context.Context) error {
	asked := len(r.evidence.Questions)
	if asked == maxQuestions || r.talk.changesSeen > maxQuestionChanges {
		r.stop(grader.StopQuestions)
		return nil
	}
	// The command may be on the other stream, or in a write that is yet to come.
	if err := r.sandbox.callAgent(ctx, wire.OpSettle, nil, nil); err != nil {
		return err
	}
	question := grader.Question{Shown: r.output.takeQuestion(&r.talk.questions), Answer: r.talk.confirm}
	if asked < len(r.spec.Answers) {
		question.Answer = r.spec.Answers[asked]
	}
	if r.talk.inputClosed {
		question.Answer = labs.AnswerEOF
	}
	if err := r.sandbox.callModel(ctx, wire.OpLen, nil, &question.Exchanges); err != nil {
		return err
	}
	var err error
	if question.Changes, err = r.changes(ctx); err != nil {
		return err
	}
	r.talk.changesSeen += len(question.Changes)
	r.evidence.Questions = append(r.evidence.Questions, question)
	if question.Answer == labs.AnswerEOF {
		return r.closeInput(ctx)
	}
	return r.process.Input(ctx, []byte(question.Answer+"\n"))
}
