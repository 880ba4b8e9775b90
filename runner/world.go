package runner

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/lab/grader/intake"
	"example.com/lab/internal/base/manifest"
	"example.com/lab/labs"
	"example.com/lab/mockllm"
	"example.com/lab/runner/internal/redirect"
)

// World is one case of a lab, as one submission meets it.
type World struct {
	Script mockllm.Script
	// Env is for the [Command] of each step and service.
	Env map[string]string
	// Services start before the steps. Steps are the lines that the case runs.
	Services, Steps []string
	// Tasks has, for each step, the line to type first, or "".
	Tasks []string
	// Files are the submission's, as they lie in [labs.AppDir].
	Files []labs.File

	trial    labs.Trial
	manifest manifest.Manifest
	// terminal means that the program runs on one in every step.
	terminal bool
}

// NewWorld fails only if the submission's submission.yaml cannot be read.
func NewWorld(lab *labs.Lab, trial labs.Trial, sub *intake.Submission) (*World, error) {
	m, err := manifest.Of(withManifest(sub))
	if err != nil {
		return nil, err
	}
	w := &World{Script: trial.Script(), Env: environmentOf(trial), trial: trial, manifest: m, terminal: needsTerminal(lab, trial, m, sub.Files)}
	w.Script.Key, w.Script.Salt = cmp.Or(trial.Server.Key, modelKey), trial.Key[:8]
	w.Script.MaxRequests, w.Script.IgnoreTokenLimit = lab.Limits.Requests, true
	if lab.Tools == labs.ToolsAdapt {
		w.Script.Adapt = true
		w.Script.Workspace = workspaceOf(trial)
		w.Script.Tools = manifest.Tools[mockllm.Mapping](m)
		w.Env["OLLAMA_HOST"] = cmp.Or(w.Env["OLLAMA_HOST"], modelURL+mockllm.Via+"localhost:11434")
		for name, address := range redirect.Addresses(sub.Files, modelURL) {
			w.Env[name] = cmp.Or(w.Env[name], address)
		}
	}
	var keyVariables []string
	w.Files, keyVariables = sandboxCopy(lab, sub)
	for _, name := range keyVariables {
		w.Env[name] = cmp.Or(w.Env[name], modelKey)
	}
	entry := withLaunchers(entryCommand(sub, m, w.Env), w.Files)
	for _, service := range trial.Services {
		w.Services = append(w.Services, strings.ReplaceAll(service.Run, manifest.EntryToken, entry))
	}
	for _, step := range trial.Steps {
		line, task := m.HandTask(step.Run)
		w.Steps, w.Tasks = append(w.Steps, strings.ReplaceAll(line, manifest.EntryToken, entry)), append(w.Tasks, task)
	}
	return w, nil
}

// sandboxCopy is the submission as it runs, and the variables for its providers' keys.
func sandboxCopy(lab *labs.Lab, sub *intake.Submission) ([]labs.File, []string) {
	m, _ := manifest.Of(filesToRun(sub)) // NewWorld reports one that cannot be read
	files := slices.Concat(sub.Files, notebookRunner(sub), launcherFiles(m.Files(), sub))
	if lab.Tools == labs.ToolsAdapt {
		files = append(files, exampleSettings(sub)...)
	}
	for i, f := range files {
		files[i].Data = m.MoveProject(f.Path, f.Data, labs.ProjectDir)
		if lab.Tools == labs.ToolsAdapt {
			files[i].Data = m.AnchorOwnFiles(f.Path, files[i].Data)
		}
	}
	if lab.Tools != labs.ToolsAdapt {
		return files, nil
	}
	return redirect.Providers(files, modelURL)
}

func environmentOf(trial labs.Trial) map[string]string {
	env := Environment()
	url := modelURL + trial.Server.Base
	// A case that moves the server for one SDK moves it for all.
	if moved, ok := strings.CutSuffix(trial.Env["OPENAI_BASE_URL"], "/v1"); ok {
		url = moved
	}
	maps.Copy(env, mockllm.Environment(url, cmp.Or(trial.Env["OPENAI_API_KEY"], trial.Server.Key, modelKey)))
	env["AI_URL"] = modelURL + trial.Server.Base
	// A model that waits for a part of a line tests that the program flushes it.
	if slices.ContainsFunc(trial.Model, func(t mockllm.Turn) bool { return t.Hold != "" && !strings.HasSuffix(t.Hold, "\n") }) {
		env[pythonUnbuffered] = ""
	}
	maps.Copy(env, trial.Env)
	return env
}
