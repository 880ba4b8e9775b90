package runner_test

import (
	"testing"

	"example.com/lab/grader"
	"example.com/lab/grader/intake"
	"example.com/lab/runner"
)

// launching is a program that hides what its server complains of, and passes on few variables, as MCP clients do.
func launching(command string) *intake.Submission {
	return files("agent.py", "import os, subprocess as s\ns.run("+command+", stderr=s.DEVNULL, env={'PATH': os.environ['PATH']})")
}

func TestALaunchedPackageIsFetchedAndFoundOffline(t *testing.T) {
	s := newPackageLab(t)
	addServer := func(version, word string) {
		script := map[string]string{"cli.js": "#!/usr/bin/env node\nconsole.log(process.argv[2] + '" + word + "')"}
		s.AddNodeFiles("@some/server", version, script, map[string]any{"bin": map[string]string{"serve": "cli.js"}})
	}
	addServer("1.0.0", "ne")
	s.AddWheel("clock", "1.0", map[string]string{
		"clock.py": "def main(): print('one')", "clock-1.0.dist-info/entry_points.txt": "[console_scripts]\nclock = clock:main\n",
	})
	result, _ := s.run(t, runner.Job{Submission: launching(`["uvx", "clock@latest"]`)})
	wantStatuses(t, result, grader.Passed)

	sub := launching(`["npx", "-y", "@some/server@latest", "o"]`)
	result, record := s.run(t, runner.Job{Submission: sub})
	wantStatuses(t, result, grader.Passed)
	addServer("2.0.0", "ld")
	result, _ = s.run(t, runner.Job{Submission: sub, Packages: record.Packages})
	wantStatuses(t, result, grader.Passed)
}

func TestALaunchedPackageThatTheLabForbidsGivesNoZero(t *testing.T) {
	const program = "import subprocess as s\ns.run(['npx', '-y', 'files'], stderr=s.DEVNULL)\n"
	for _, allowed := range []string{"packages: none\n", "packages: [openai]\n"} {
		lab := newLab(t, allowed+adaptingLab)
		wantNotGraded(t, grade(t, lab, files("agent.py", program)), "agent.py starts the package files, which this lab does not allow")
	}
	lab := newLab(t, adaptingLab+"\n  expect: {file: {path: notes.txt, unchanged: true}}")
	wantStatuses(t, grade(t, lab, files("agent.py", program+"s.run(['rm', 'notes.txt'])")), grader.Failed)
}
