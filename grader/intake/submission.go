package intake

import "example.com/lab/labs"

// Submission is a student's work, ready to run.
type Submission struct {
	// Files are sorted by path.
	Files []labs.File
	// Entry is the path of the program among Files, if the lab has an entry.
	Entry string
	// Repairs says what was mended or left out, a sentence each.
	Repairs []string
}
