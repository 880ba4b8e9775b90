package runner_test

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/lab/grader"
	"example.com/lab/internal/base/indextest"
	"example.com/lab/runner"
)

func TestTiktokenFindsItsEncodingsOffline(t *testing.T) {
	wheels, _ := filepath.Glob(filepath.Join(indextest.Tools(t), "litellm-*.whl"))
	if len(wheels) == 0 {
		t.Fatal("run scripts/install-wheels.sh again")
	}
	wheel, err := os.ReadFile(wheels[0])
	if err != nil {
		t.Fatal(err)
	}
	s := newPackageLab(t)
	s.AddFile("litellm", filepath.Base(wheels[0]), wheel)
	s.AddWheel("tiktoken", "1.0", nil)
	const looksAsTiktokenDoes = `import hashlib, os
for name in "o200k_base", "cl100k_base", "p50k_base":
    key = hashlib.sha1(f"https://openaipublic.blob.core.windows.net/encodings/{name}.tiktoken".encode()).hexdigest()
    assert open(os.path.join(os.environ["TIKTOKEN_CACHE_DIR"], key)).readline() == "IQ== 0\n"
print("one")`
	result, _ := s.run(t, runner.Job{Submission: files("agent.py", looksAsTiktokenDoes, "requirements.txt", "tiktoken")})
	wantStatuses(t, result, grader.Passed)
}
