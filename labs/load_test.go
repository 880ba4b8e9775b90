package labs_test

import (
	"testing"
	"testing/fstest"

	"example.com/lab/labs"
)

func TestSketch(t *testing.T) {
	l, err := labs.Load(fstest.MapFS{"lab.yaml": {Data: []byte(`format: 1
id: 05
slug: x
title: T
entry: agent
limits: {timeout: 3s}
checks:
- {id: starts, title: S, cases: [{c: a, e: [0,1]},{c: "b {{t}}", e: null}], steps: {run: "echo {{c}}", stdout: "{{c}}", exit: "{{e}}"}}
- id: rm-declined
  title: Asks before rm -rf, and "n" keeps the folder
  points: 2
  needs: [starts]
  files:
    "{{dir}}/notes.txt": "{{token}}"
  model:
    - call: {name: bash, arguments: {command: "rm -rf {{dir}}"}}
    - say: "Finished {{done}}"
  steps:
    - run: '{{entry}} -p "Tidy up"'
      answers: ["n"]
  expect:
    - asked: {times: 1, showing: "rm -rf {{dir}}", before_any_change: true}
    - file: {path: "{{dir}}/notes.txt", unchanged: true}
    - model: {finished: true}
    - stdout: {contains: "{{done}}"}
  hint: Wait for the answer before you start the command.
`)}}, ".")
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("%+v %+v %+v", l.Limits, l.Trials(&l.Checks[0], 1), l.Trials(&l.Checks[1], 1))
}
