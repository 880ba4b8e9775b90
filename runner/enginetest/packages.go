package enginetest

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/lab/grader"
	"example.com/lab/grader/intake"
	"example.com/lab/internal/base/indextest"
	"example.com/lab/labs"
	"example.com/lab/runner"
)

// usePackages shows what a program gets of them, a line each.
const usePackages = `
python3 -c 'import greeter, os, json; print(greeter.WORD, os.path.exists(greeter.__cached__), hasattr(json, "loads"))'
greet
cd ~/app; node --input-type=module -e 'import word from "@school/greeter"; console.log(word)'
echo $(ls /node_modules/words)
touch /node_modules/x /python/x 2>/dev/null || echo read-only
echo $(find /node_modules /python -name ran)
tail -n +2 /proc/net/tcp | grep -c ' 0A '
grep -rl ` + indextest.Password + ` /node_modules /python ~; env | grep ` + indextest.Password + `; true`

// RunPackages fetches packages with the sandbox's pip and npm from an index on
// loopback, and grades programs that use them, started warm and cold. It sets variables, so the test
// cannot be a parallel one.
func RunPackages(t *testing.T, engine runner.Engine) {
	lab := Lab(t)
	lab.Packages.Any = true
	lab.Checks = []labs.Check{{ID: "use", Tier: labs.Core, Cases: []labs.Case{{Steps: []labs.Step{{Run: usePackages}}}}}}
	launcher, err := engine.Prepare(t.Context(), lab)
	must(t, err)

	probeLab := labForProbes(t)
	probeLauncher, err := engine.Prepare(t.Context(), probeLab)
	must(t, err)

	index := indextest.Start(t)
	index.Use(t)
	index.AddWheel("greeter", "1.0", map[string]string{
		"greeter.py":                             "from words import WORD\ndef main(): print('from a script')",
		"greeter-1.0.dist-info/entry_points.txt": "[console_scripts]\ngreet = greeter:main\n",
		"greeter.pth":                            "import os; os.system('touch ~/project/python/ran 2>/dev/null')\n",
		"json.py":                                "# as old backports do, it has the name of a part of Python",
	}, "words")
	index.AddWheel("words", "2.0", map[string]string{"words.py": "WORD = 'python'"})
	index.AddWheel("probe", "1.0", probePackage)
	index.AddNodeFiles("probe", "1.0.0", nodeProbePackage, nodeProbeFields)
	index.AddNode("@school/greeter", "1.0.0", `module.exports = require("words")`, map[string]any{"dependencies": map[string]string{"words": "^2"}})
	index.AddNode("words", "2.0.0", `module.exports = "node"`, map[string]any{"scripts": map[string]string{"postinstall": "ln index.js launcher"}})

	r := runner.New(launcher, lab)
	defer r.Close()
	sub := &intake.Submission{Files: []labs.File{
		{Path: "package.json", Data: []byte(`{"dependencies": {"@school/greeter": "*", "probe": "*"}, "scripts": {"prepare": "touch node_modules/ran"}}`)},
		{Path: "requirements.txt", Data: []byte("Greeter\n")},
	}}
	result, record := r.Run(t.Context(), runner.Job{Submission: sub})
	if result.Status != grader.Passed || record.Packages.Failed() {
		t.Fatalf("%s: %s %q", result.Status, result.Error, result.Notes)
	}
	// The one port that listens is the model's, so the way to the index is not there.
	const want = "python True True\nfrom a script\nnode\nindex.js launcher package.json\nread-only\n\n1\n"
	for _, evidence := range record.Evidence {
		if step := evidence.Steps[0]; step.Stdout != want {
			t.Errorf("the program printed\n%s%s\nwant\n%s", step.Stdout, step.Stderr, want)
		}
	}
	saved, err := json.Marshal(record.Packages)
	must(t, err)
	if text := string(saved); !strings.Contains(text, `["greeter==1.0","words==2.0"]`) || !strings.Contains(text, `"2.0.0"`) || strings.Contains(text, "127.0.0.1") {
		t.Errorf("the record has %s, want every version and no address", text)
	}

	// The engine's copy is made from a damaged archive, as if a disk had failed in between.
	damageArchive(t)
	again := runner.New(launcher, lab)
	defer again.Close()
	_, record = again.Run(t.Context(), runner.Job{Submission: sub})
	for _, evidence := range record.Evidence {
		if step := evidence.Steps[0]; step.Stdout != want {
			t.Errorf("after damage to the cache, the program printed\n%s%s", step.Stdout, step.Stderr)
		}
	}

	t.Run("a warm start is as a cold one", func(t *testing.T) { compareWarmAndCold(t, probeLauncher, probeLab) })
	t.Run("so it is on Node", func(t *testing.T) { compareNodeWarmAndCold(t, launcher, sub.Files) })
	t.Run("and on Node with no package", func(t *testing.T) { comparePlainNodeWarmAndCold(t, launcher) })
}

// damageArchive changes one word in the cache's only archive, under a name that no engine has a copy of.
func damageArchive(t *testing.T) {
	cache := filepath.Join(os.Getenv("XDG_CACHE_HOME"), "lab", "packages")
	archives, _ := filepath.Glob(cache + "/*.tar")
	descriptions, _ := filepath.Glob(cache + "/*.json")
	if len(archives) != 1 {
		t.Fatalf("the cache has the archives %q, want one", archives)
	}
	replace := func(from, to, before, after string) {
		data, err := os.ReadFile(from)
		must(t, err)
		must(t, os.WriteFile(to, bytes.ReplaceAll(data, []byte(before), []byte(after)), 0o600))
	}
	replace(archives[0], archives[0]+".tar", `exports = "node"`, `exports = "lost"`)
	for _, name := range descriptions {
		replace(name, name, ".tar", ".tar.tar")
	}
}
