package workbench

import (
	"context"
	"path"

	"example.com/lab/grader/intake"
	"example.com/lab/labs"
	"example.com/lab/runner"
)

// stock returns a launcher whose sandboxes have the packages that the folder
// declares. What cannot be had becomes a notice, and the sandbox starts without it.
func (b *Bench) stock(ctx context.Context, launcher runner.Launcher) runner.Launcher {
	sub := b.submission()
	b.declared = runner.Declared(b.lab, sub)
	launcher, record := runner.WithPackages(ctx, launcher, b.lab, sub)
	if record.Failed() {
		b.Notify(*record.Failure)
	}
	if record != nil {
		for _, problem := range record.Problems {
			b.Notify(problem)
		}
	}
	return launcher
}

// outdated reports whether the folder now declares other packages than the sandbox has.
func (b *Bench) outdated() bool {
	return runner.Declared(b.lab, b.submission()) != b.declared
}

// submission is the folder as it is graded or, if it cannot be graded yet, the files at its top.
func (b *Bench) submission() *intake.Submission {
	if sub, err := b.program.read(); err == nil {
		return sub
	}
	f := b.mirror.host
	sub := &intake.Submission{}
	for name := range f.files {
		if path.Dir(name) != "." {
			continue
		}
		if data, err := f.root.ReadFile(name); err == nil {
			sub.Files = append(sub.Files, labs.File{Path: name, Data: data})
		}
	}
	return sub
}
