package enginetest

import (
	"strconv"
	"strings"
	"testing"

	"example.com/lab/grader"
	"example.com/lab/grader/intake"
	"example.com/lab/labs"
	"example.com/lab/runner"
)

// testNewAgent knows a new agent by its process ids, which start again from 1,
// whether or not the engine renews its pairs.
func (s suite) testNewAgent(t *testing.T) {
	const burned = 300
	lab := *s.lab
	lab.Checks = []labs.Check{{ID: "pid", Tier: labs.Core, Cases: []labs.Case{{Steps: []labs.Step{{
		Run: "echo $$; for i in $(seq " + strconv.Itoa(burned) + "); do (:); done",
	}}}}}}
	r := runner.New(s.launcher, &lab)
	defer r.Close()
	for range 2 {
		result, record := r.Run(t.Context(), runner.Job{Submission: &intake.Submission{}, Pairs: 1})
		if result.Status != grader.Passed {
			t.Fatalf("%s: %s", result.Status, result.Error)
		}
		for _, evidence := range record.Evidence {
			if pid, err := strconv.Atoi(strings.TrimSpace(evidence.Steps[0].Stdout)); err != nil || pid > burned {
				t.Errorf("the first process has the id %d (%v), so the agent is not new", pid, err)
			}
		}
	}
}
