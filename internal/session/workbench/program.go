package workbench

import (
	"bytes"
	"context"
	"slices"

	"example.com/lab/grader/intake"
	"example.com/lab/internal/base/manifest"
	"example.com/lab/labs"
	"example.com/lab/runner"
)

// program is the student's folder as `lab run` starts it.
type program struct {
	lab *labs.Lab
	dir string
	// found is the folder when its start was found by trying. It is nil if that was not needed.
	found *intake.Submission
}

// findStart tries ways to start the program, if the folder leaves that open.
// The way that it finds holds until the student changes submission.yaml.
func (p *program) findStart(ctx context.Context, launcher runner.Launcher) error {
	sub, err := intake.Open(p.dir, p.lab)
	if err != nil || !sub.Guessed {
		return nil //nolint:nilerr // a folder that cannot be graded yet has no start to find
	}
	p.found, err = runner.FindStart(ctx, launcher, p.lab, sub)
	return err
}

// read returns the folder as it is now.
func (p *program) read() (*intake.Submission, error) {
	sub, err := intake.Open(p.dir, p.lab)
	if err != nil {
		return nil, err
	}
	if p.found != nil && sub.Guessed && bytes.Equal(dataOf(sub.Files, manifest.Name), dataOf(p.found.Files, manifest.Name)) {
		sub.Entry, sub.Manifest = p.found.Entry, p.found.Manifest
	}
	return sub, nil
}

// world returns the folder as it is now, and a trial as that meets it.
func (p *program) world(trial labs.Trial) (*intake.Submission, *runner.World, error) {
	sub, err := p.read()
	if err != nil {
		return nil, nil, err
	}
	world, err := runner.NewWorld(p.lab, trial, sub)
	return sub, world, err
}

// sampleTask stands for the student's own task in the command that starts their program.
const sampleTask = "TASK"

// sampleTrial starts the program once, with a task.
func sampleTrial(lab *labs.Lab) labs.Trial {
	step := labs.Step{Run: manifest.EntryToken + ` -p "` + sampleTask + `"`}
	return lab.Trials(&labs.Check{Cases: []labs.Case{{Steps: []labs.Step{step}}}}, 0)[0]
}

// adaptedFiles returns the files that a graded run changes or adds, such as for a provider's address.
func (p *program) adaptedFiles() ([]labs.File, error) {
	sub, world, err := p.world(sampleTrial(p.lab))
	if err != nil {
		return nil, err
	}
	asHandedIn := map[string][]byte{}
	for _, f := range sub.Files {
		asHandedIn[f.Path] = f.Data
	}
	return slices.DeleteFunc(world.Files, func(f labs.File) bool {
		data, handedIn := asHandedIn[f.Path]
		return handedIn && bytes.Equal(f.Data, data)
	}), nil
}

// dataOf is nil if there is no such file.
func dataOf(files []labs.File, name string) []byte {
	i := slices.IndexFunc(files, func(f labs.File) bool { return f.Path == name })
	if i < 0 {
		return nil
	}
	return files[i].Data
}
