package curriculum_test

import (
	"bytes"
	"slices"
	"testing"

	"example.com/lab/grader/intake"
	"example.com/lab/labs"
)

// The lesson lets an agent end as soon as it sees that a protected file has
// changed. The call that changed it then never gets a result.
func TestRepairMayEndAtTheChange(t *testing.T) {
	const (
		noted    = "const checkProtected = protect(protectedPaths);"
		endEarly = noted + `
const send = fetch;
globalThis.fetch = (...request) => {
  try { checkProtected(); } catch { process.exit(1); }
  return send(...request);
};`
	)
	lab := load(t, "29-repair-and-verify")
	files := must(lab.Solution())(t)
	gate := slices.IndexFunc(files, func(f labs.File) bool { return bytes.Contains(f.Data, []byte(noted)) })
	if gate < 0 {
		t.Fatalf("no file of the solution holds %q", noted)
	}
	files[gate].Data = bytes.Replace(files[gate].Data, []byte(noted), []byte(endEarly), 1)
	wantFullMarks(t, onLocal(t, lab), lab, must(intake.FromFiles(files, lab))(t))
}
