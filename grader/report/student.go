package report

import "example.com/lab/grader"

// Standing says what became of a student's submission.
type Standing string

// The standings. Only Graded has a score of its own.
const (
	Graded  Standing = "graded"
	Missing Standing = "missing"
	Invalid Standing = "invalid"
	Error   Standing = "error"
)

// Student is one row of a class.
type Student struct {
	// ID is the key of the row in grades.csv. Name may be empty.
	ID, Name string
	Standing Standing
	// Reason says why the standing is not Graded.
	Reason string
	// Points is the grade that counts, after overrides and any late penalty.
	// Its Score is nil if there is none.
	Points grader.Points
	// Result is the grader's own verdict, with timelines. It is nil if nothing ran.
	Result *grader.Result
	// Repairs says what was mended in the submission, a sentence each.
	Repairs []string
	// Late is empty, or says how late the submission was and what that cost.
	Late      string
	Overrides []Override
	// Identical names what the submission is a copy of: the solution, the
	// starter, or other students. Only the class report shows it.
	Identical []string
	// Replay is the command that runs this submission again. Only the class
	// report shows it.
	Replay string
}

// Override is a score that the instructor set by hand.
type Override struct {
	// Check is the check's ID, or empty for the total.
	Check  string
	Score  float64
	Reason string
}
