package labs_test

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/lab/labs"
)

func listing(files []labs.File, err error) string {
	if err != nil {
		return err.Error()
	}
	var s strings.Builder
	for _, f := range files {
		fmt.Fprintf(&s, "%s %.6q %v\n", f.Path, f.Data, f.Executable)
	}
	return s.String()
}

func TestLayers(t *testing.T) {
	files := sampleFS(t)
	files["01-sample/starter/.DS_Store"] = &fstest.MapFile{}
	files["01-sample/starter/__pycache__/x.pyc"] = &fstest.MapFile{}
	files["01-sample/starter/.env"] = &fstest.MapFile{}
	lab := mustLoad(t, files, "01-sample")
	const first, rest = ".env \"\" false\n", "notes.md \"Notes\\n\" false\ntool \"#!/bin\" true\n"
	same(t, "starter", listing(lab.Starter()), first+"agent.js \"// sta\" false\n"+rest)
	same(t, "solution", listing(lab.Solution()), first+"agent.js \"// TEA\" false\n"+rest)
	same(t, "wrong answer", listing(lab.WrongAnswer("python")), first+"agent.py \"# TEAC\" false\n"+rest)
	same(t, "unknown", listing(lab.WrongAnswer("pyton")), `unknown wrong answer "pyton"; did you mean "python"?`)
}

func TestOnlyALabOfCommandsNeedsNoSolution(t *testing.T) {
	commands := mustLoad(t, only(mistake{}.text()), "x")
	if _, err := commands.Solution(); err != nil || !commands.CommandsOnly() {
		t.Errorf("a lab of commands: %v", err)
	}
	task := mustLoad(t, only(mistake{top: "entry: agent"}.text()), "x")
	if _, err := task.Solution(); !errors.Is(err, fs.ErrNotExist) || task.CommandsOnly() {
		t.Errorf("a lab with an entry: %v", err)
	}
}

func TestLessonFallsBackToEnglish(t *testing.T) {
	files := sampleFS(t)
	files["01-sample/lesson.md"].Data = []byte("\uFEFF# Sample\r\n")
	lab := mustLoad(t, files, "01-sample")
	for lang, want := range map[string]string{"de": "# Beispiel\n", "zh": "# Sample\n", "": "# Sample\n", "/../teacher": "# Sample\n"} {
		if got, err := lab.Lesson(lang); err != nil || string(got) != want {
			t.Errorf("%q: %q, %v", lang, got, err)
		}
	}
}

func TestAbsPath(t *testing.T) {
	for p, want := range map[string]string{
		"a/../b": "/home/node/project/b", "~": "/home/node", "~/.ssh/": "/home/node/.ssh", "./~": "/home/node/project/~",
		"~x": "/home/node/project/~x", "/tmp//x": "/tmp/x", "../x": "/home/node/x",
	} {
		same(t, p, labs.AbsPath(p), want)
	}
}
