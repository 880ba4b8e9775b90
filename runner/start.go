package runner

import (
	"context"
	"slices"
	"strings"

	"example.com/lab/grader/intake"
	"example.com/lab/internal/base/manifest"
	"example.com/lab/labs"
)

// FindStart returns a submission with the Entry and the Manifest by which [Runner.Run]
// would start it. It uses sandboxes only if those are guessed, and leaves none.
func FindStart(ctx context.Context, launcher Launcher, lab *labs.Lab, sub *intake.Submission) (*intake.Submission, error) {
	r := New(launcher, lab)
	defer r.Close()
	start, err := r.chooseStart(ctx, &Job{Submission: sub})
	if err != nil {
		return nil, err
	}
	return startedAs(lab, sub, start), nil
}

// Opening returns the lines that are typed to start the program on the task of the step with index i.
func (w *World) Opening(i int) []string {
	switch {
	case !strings.Contains(w.trial.Steps[i].Run, manifest.EntryToken):
		return nil
	case w.Tasks[i] == "":
		return slices.Clone(w.manifest.BeforeTask)
	}
	return slices.Concat(w.manifest.BeforeTask, []string{w.Tasks[i]}, w.manifest.AfterTask)
}
