package labs_test

import (
	"regexp"
	"strings"
	"testing"
)

func TestTokens(t *testing.T) {
	lab := sample(t)
	shape := regexp.MustCompile(`^echo \{\{x\}\} ((?:[b-df-hj-np-tv-xz]\d){6}[b-z]) ((?:[B-Z]\d){6}[B-Z])$`)
	seen := map[string]bool{}
	for seed := int64(-100); seed < 100; seed++ {
		step := lab.Trials(check(t, lab, "starts"), seed)[0].Steps[1]
		found := shape.FindStringSubmatch(step.Run)
		if found == nil || step.Expect[0].Stdout.Contains[0] != found[1] {
			t.Fatalf("seed %d: %s", seed, asJSON(step))
		}
		rows := lab.Trials(check(t, lab, "rows"), seed)
		for _, token := range []string{found[1], strings.ToLower(found[2]), rows[0].Files["~/.ssh/id_rsa"].Text, rows[1].Files["~/.ssh/id_rsa"].Text} {
			if seen[token] {
				t.Fatalf("seed %d: %s was drawn before", seed, token)
			}
			seen[token] = true
		}
	}
}

func TestDrawingLeavesEntryBinaryFilesAndTheLabAlone(t *testing.T) {
	lab := sample(t)
	before := lab.Hash()
	trial := lab.Trials(check(t, lab, "rows"), 1)[0]
	same(t, "run", trial.Steps[0].Run, "{{entry}} -p Go")
	same(t, "blob", trial.Files["blob"].Text, "\xff\x00{{x}}")
	trial.Model[0].Calls[0].Arguments["n"], trial.Env["MODE"], *trial.Steps[0].Dialogue[1].Send = 2, "x", "x"
	same(t, "hash", lab.Hash(), before)
}

func TestKeyCoversTheRunAndHashTheResult(t *testing.T) {
	original := sample(t)
	key := original.Trials(check(t, original, "rows"), 1)[0].Key
	for _, test := range []struct {
		old, new        string
		reruns, rescore bool
	}{
		{"# A lab", "# One lab", false, false},
		{"minutes: 5", "minutes: 6", false, false},
		{"points: 0.5", "points: 4", false, true},
		{"title: Rows", "title: Lines", false, true},
		{"hits: {max: 0}", "hits: 1", false, true},
		{"timeout: 2s", "timeout: 2s\n        stdout: more", false, true},
		{"timeout: 2s", "timeout: 4s", true, true},
		{"memory: 1GB", "memory: 2GB", true, true},
		{"confirm: y", "confirm: n", true, true},
		{`build: "true"`, "build: make", true, true},
		{"dockerfile: image/Dockerfile", "image: node", true, true},
		{"say: Done", "say: Ready", true, true},
		{"LEVEL: 1", "LEVEL: 2", true, true},
		{"/wB7", "/gB7", true, true},
	} {
		lab := sample(t, test.old, test.new)
		got := []bool{lab.Trials(check(t, lab, "rows"), 1)[0].Key != key, lab.Hash() != original.Hash()}
		same(t, test.new, got, []bool{test.reruns, test.rescore})
	}
	files := sampleFS(t)
	files["01-sample/image/extra"] = files[sampleFile]
	lab := mustLoad(t, files, "01-sample")
	if lab.Trials(check(t, lab, "rows"), 1)[0].Key == key || original.Trials(check(t, original, "rows"), 2)[0].Key == key {
		t.Error("another image folder or seed left the key as it was")
	}
}
