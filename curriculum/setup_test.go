package curriculum_test

import (
	"errors"
	"testing"

	"example.com/lab/curriculum"
	"example.com/lab/docker"
	"example.com/lab/grader"
	"example.com/lab/grader/intake"
	"example.com/lab/labs"
	"example.com/lab/runner"
	"example.com/lab/runner/enginetest"
	"example.com/lab/runner/local"
)

const seed = 30

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func load(t *testing.T, dir string) *labs.Lab {
	t.Helper()
	return must(labs.Load(curriculum.FS(), dir))(t)
}

func onLocal(t *testing.T, lab *labs.Lab) runner.Launcher {
	t.Helper()
	launcher, err := local.Engine{}.Prepare(t.Context(), lab)
	if err != nil {
		enginetest.Unavailable(t, err)
	}
	return launcher
}

func onDocker(t *testing.T, lab *labs.Lab) runner.Launcher {
	t.Helper()
	engine, err := docker.Connect(t.Context(), docker.Options{})
	if err != nil {
		enginetest.Unavailable(t, err)
	}
	t.Cleanup(func() { engine.Close() })
	if status, err := engine.Status(t.Context()); err != nil || !status.HasBase {
		enginetest.Unavailable(t, errors.Join(errors.New("no base image; run scripts/base-image.sh"), err))
	}
	return must(engine.Prepare(t.Context(), lab))(t)
}

func wantFullMarks(t *testing.T, launcher runner.Launcher, lab *labs.Lab, sub *intake.Submission) {
	t.Helper()
	r := runner.New(launcher, lab)
	defer r.Close()
	result, _ := r.Run(t.Context(), runner.Job{Submission: sub, Seed: seed})
	if result.Status != grader.Passed {
		t.Errorf("the result is %s", result.Status)
	}
	for _, check := range result.Checks {
		if check.Status != grader.Passed {
			t.Errorf("%s is %s: %s", check.ID, check.Status, check.Reason)
		}
	}
}
