package workbench

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/lab/internal/base/blame"
	"example.com/lab/internal/base/manifest"
	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
	"example.com/lab/mockllm"
	"example.com/lab/runner"
)

// scene is what a sandbox holds besides the student's folder.
type scene struct {
	files  map[string]labs.Planted
	script mockllm.Script
	env    map[string]string
	steps  []Step
	// start tells the student how to start a program with conventions of its own. It may be zero.
	start msg.Message
}

// Step is a command of a check, to be run by hand.
type Step struct {
	Line string
	// Typed are the lines that the check types into it.
	Typed []string
}

// Case names the world of one of a check's cases.
type Case struct {
	Check string
	// Name is that of the case, or empty for the first.
	Name string
	Seed int64
}

// Script is the model of a lab's walk-through.
func Script(lab *labs.Lab) mockllm.Script {
	script := lab.Walkthrough.Script()
	script.Key, script.RepeatFaults, script.Adapt = "lab", true, lab.Tools == labs.ToolsAdapt
	return Unattended(script)
}

// Unattended drops a script's holds, which only a graded run releases.
func Unattended(script mockllm.Script) mockllm.Script {
	script.Turns = slices.Clone(script.Turns)
	for i := range script.Turns {
		script.Turns[i].Hold = ""
	}
	return script
}

// walkthrough is the lesson's scene, with what the program's way to start adds.
// A mistake in submission.yaml is for the student to fix, and leaves that out.
func walkthrough(p *program) (scene, error) {
	s := scene{files: p.lab.Walkthrough.Files, script: Script(p.lab), env: map[string]string{}}
	// The file is optional, and the mirror names one that it cannot read.
	data, _ := os.ReadFile(filepath.Join(p.dir, manifest.Name))
	if p.lab.Tools == labs.ToolsAdapt {
		sub, world, err := p.world(sampleTrial(p.lab))
		if err == nil && sub.Manifest != "" {
			data, s.start = []byte(sub.Manifest), howToStart(world)
		}
		if err == nil {
			s.env = world.Env
		}
	}
	if data == nil {
		return s, nil
	}
	m, err := manifest.Of([]labs.File{{Path: manifest.Name, Data: data}})
	s.script.Tools = manifest.Tools[mockllm.Mapping](m)
	for _, pair := range m.Variables(runner.Environment()) {
		name, value, _ := strings.Cut(pair, "=")
		s.env[name] = value
	}
	return s, err
}

// howToStart words the one step of [sampleTrial].
func howToStart(world *runner.World) msg.Message {
	line := strings.TrimSpace(world.Steps[0])
	if world.Tasks[0] != "" {
		return msg.New("workspace.start-then-type", "command", line)
	}
	return msg.New("workspace.start-with", "command", line)
}

// Trial draws a case. That of a hidden check or a hidden row is never given out.
func (c Case) Trial(lab *labs.Lab) (labs.Trial, error) {
	check, err := lab.Check(c.Check)
	if err != nil {
		return labs.Trial{}, blame.Input(err)
	}
	if check.Hidden {
		return labs.Trial{}, blame.Input(msg.New("session.hidden-world", "check", check.ID))
	}
	var names []string
	for _, trial := range lab.Trials(check, c.Seed) {
		if trial.Hidden || trial.Number > 1 {
			continue
		}
		names = append(names, trial.Name)
		if c.Name == "" || c.Name == trial.Name {
			return trial, nil
		}
	}
	return labs.Trial{}, blame.Input(msg.New("session.no-case", "check", check.ID, "case", c.Name, "cases", names))
}

// caseScene is a case as the program meets it.
func caseScene(p *program, trial labs.Trial) (scene, error) {
	if trial.Image != "" {
		return scene{}, blame.Input(msg.New("image.no-sandbox", "image", trial.Image))
	}
	_, world, err := p.world(trial)
	if err != nil {
		return scene{}, err
	}
	s := scene{files: map[string]labs.Planted{}, script: Unattended(world.Script), env: world.Env}
	s.script.MaxRequests = 0 // the student will run it more than once
	maps.Copy(s.files, trial.Files)
	if p.lab.Build != "" {
		s.steps = append(s.steps, Step{Line: fmt.Sprintf("(cd %s && %s)", labs.AppDir, strings.TrimSpace(p.lab.Build))})
	}
	for _, service := range world.Services {
		s.steps = append(s.steps, Step{Line: "(" + strings.TrimSpace(service) + ") &"})
	}
	for i, step := range trial.Steps {
		if i == 0 {
			maps.Copy(s.files, step.Files)
		} else {
			s.plantLater(fmt.Sprint(ScratchDir, "/step-", i+1), step.Files)
		}
		s.steps = append(s.steps, Step{strings.TrimSpace(world.Steps[i]), typed(world.Opening(i), step)})
	}
	return s, nil
}

// plantLater lays a later step's files aside, and adds the commands that put them in place.
func (s *scene) plantLater(aside string, files map[string]labs.Planted) {
	roots := map[string]bool{}
	for name, file := range files {
		abs, root := labs.AbsPath(name), "/tmp"
		if strings.HasPrefix(abs, labs.HomeDir) {
			root = labs.HomeDir
		}
		s.files[aside+abs], roots[root] = file, true
	}
	for _, root := range slices.Sorted(maps.Keys(roots)) {
		s.steps = append(s.steps, Step{Line: fmt.Sprintf("cp -RPf %s%s/. %s", aside, root, root)})
	}
}

// typed returns the lines that open a step, and then those of its dialogue and its answers.
func typed(lines []string, step labs.Step) []string {
	for _, line := range step.Dialogue {
		if line.Send != nil {
			lines = append(lines, *line.Send)
		}
	}
	return append(lines, step.Answers...)
}
