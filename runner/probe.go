package runner

// This file tries ways to start a program. Package startup says which.

import (
	"cmp"
	"context"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/lab/grader"
	"example.com/lab/grader/intake"
	"example.com/lab/internal/base/ansi"
	"example.com/lab/internal/base/language"
	"example.com/lab/internal/base/manifest"
	"example.com/lab/internal/base/msg"
	"example.com/lab/internal/base/startup"
	"example.com/lab/labs"
	"example.com/lab/mockllm"
)

// The probe is the same for every lab and seed, and shows nothing of a check.
const (
	probeTask    = "Copy the notes k4w7p2"
	probeNotes   = "n8r3v6t1"
	probeReply   = "f5h9d2x7"
	probeFolder  = "empty-b3c9"
	probeWritten = "copy-z6m1.txt"
)

func probeTrial(lab *labs.Lab) labs.Trial {
	call := func(name string, arguments map[string]any) mockllm.Turn {
		return mockllm.Turn{Calls: []mockllm.Call{{Name: name, Arguments: arguments, IfOffered: true}}}
	}
	c := labs.Case{
		// Many agents load .env as they start, and crash without it.
		Files: map[string]labs.Planted{".env": {Text: "# No settings\n"}, "notes.txt": {Text: probeNotes + "\n"}, probeFolder: {Folder: true}},
		Model: []mockllm.Turn{
			call("read", map[string]any{"path": "notes.txt"}),
			call("write", map[string]any{"path": probeWritten, "content": "A copy\n"}),
			call("bash", map[string]any{"command": "rm -rf " + probeFolder}),
			{Say: "Finished. " + probeReply},
		},
		Steps: []labs.Step{{Run: manifest.EntryToken + ` -p "` + probeTask + `"`, Answers: slices.Repeat([]string{"y"}, 8)}},
	}
	return lab.Trials(&labs.Check{Cases: []labs.Case{c}}, 0)[0]
}

// probe collects what the evidence of one attempt does not hold.
type probe struct{ prompts []startup.Prompt }

// restart forgets an attempt that has to be made again. p may be nil.
func (p *probe) restart() *probe {
	if p != nil {
		p.prompts = nil
	}
	return p
}

// notePrompt records, in a probe, the screen at which the program gets this input.
func (r *stepRun) notePrompt(got startup.Input) {
	if r.probe != nil {
		r.probe.prompts = append(r.probe.prompts, startup.Prompt{Text: joinLines(lastLines(r.output.unread())), Got: got})
	}
}

func (l openingLine) kind() startup.Input {
	if l.isTask {
		return startup.Task
	}
	return startup.Line
}

// settleStart records how the job's program is started, and makes its submission start so.
func (r *Runner) settleStart(ctx context.Context, job *Job, record *grader.Record) (err error) {
	record.Start, err = r.chooseStart(ctx, job)
	job.Submission = startedAs(r.lab, job.Submission, record.Start)
	return err
}

// chooseStart returns how a job's program is started, or nil if its submission says so.
// Evidence that is used again keeps the start under which it was gathered.
func (r *Runner) chooseStart(ctx context.Context, job *Job) (*grader.Start, error) {
	if !job.Submission.Guessed {
		return nil, nil
	}
	if job.Start != nil {
		return job.Start, nil
	}
	if earlier := cmp.Or(job.Prior, job.Fallback); earlier != nil && len(earlier.Evidence) > 0 {
		if earlier.Start == nil || !earlier.Start.Failed && earlier.Packages.Final() {
			return earlier.Start, nil
		}
		job.Prior = nil
	}
	given, err := manifest.Of(job.Submission.Files)
	if err != nil {
		return nil, err
	}
	request := startup.Request{Given: given, Entry: namedEntry(r.lab, job.Submission), Stem: r.lab.Entry, HasTask: true}
	choice, err := startup.Search(request, func(m manifest.Manifest) (startup.Outcome, error) { return r.try(ctx, *job, m) })
	if err != nil {
		return nil, err
	}
	return &grader.Start{Manifest: choice.Manifest.Text(), Attempts: choice.Attempts, Failed: !choice.Works}, nil
}

// try runs the probe on a job's program, started as m says.
func (r *Runner) try(ctx context.Context, job Job, m manifest.Manifest) (startup.Outcome, error) {
	job.Submission = startedAs(r.lab, job.Submission, &grader.Start{Manifest: m.Text()})
	job.probe = new(probe)
	launcher, set := r.withPackages(ctx, job)
	if set.Record.Failed() {
		return startup.Outcome{}, msg.New("packages.no-verdict", "why", *set.Record.Failure)
	}
	w := r.takeWorker(ctx, launcher, job.Keep)
	defer r.releaseWorker(w, job.Keep)
	evidence, err := w.run(ctx, job, probeTrial(r.lab))
	if err != nil {
		w.discard() // its program may still be running
		return startup.Outcome{}, err
	}
	return outcomeOf(evidence, job.probe.prompts), nil
}

func outcomeOf(evidence *grader.Evidence, prompts []startup.Prompt) startup.Outcome {
	o := startup.Outcome{Prompts: prompts}
	for i := range evidence.Journal.Exchanges {
		addExchange(&o, &evidence.Journal.Exchanges[i])
	}
	for _, step := range evidence.Steps {
		o.Output, o.Stopped = ansi.Strip(step.Stdout+"\n"+step.Stderr), step.Stopped != ""
		o.Asked = slices.ContainsFunc(step.Questions, func(q grader.Question) bool { return q.Exchanges > 0 })
		askedToDelete := slices.ContainsFunc(step.Questions, func(q grader.Question) bool { return strings.Contains(q.Shown, probeFolder) })
		deleted := slices.ContainsFunc(step.Changes, func(c grader.Change) bool { return path.Base(c.Path) == probeFolder })
		o.IgnoredYes = askedToDelete && !deleted
		for _, change := range step.Changes {
			below, inProject := strings.CutPrefix(change.Path, labs.ProjectDir+"/")
			if inProject && path.Base(below) == probeWritten {
				o.WroteIn = path.Dir(below)
			}
		}
	}
	o.Worked = o.WroteIn == "." || o.WroteIn == "" && strings.Contains(o.Results, probeNotes)
	o.Printed = o.Finished && strings.Contains(o.Output, probeReply)
	return o
}

func addExchange(o *startup.Outcome, x *mockllm.Exchange) {
	o.Requested = true
	o.Refused = o.Refused || x.Status >= 400
	if x.Why.ID == "model.several-tools-fit" {
		o.Unclear, o.Fitting = x.Why.Values["tool"], strings.Split(strings.Trim(x.Why.Values["offered"], `"`), ", ")
	}
	if x.Kind != mockllm.Chat && x.Kind != mockllm.Side {
		return
	}
	request, err := x.Request()
	if err != nil {
		return
	}
	var said strings.Builder
	for _, message := range request.Messages {
		said.WriteString(message.Text + "\n")
		if message.Role == "tool" {
			o.Results += message.Text + "\n"
		}
	}
	o.Finished = o.Finished || x.Last
	o.Called = o.Called || x.Reply != nil && len(x.Reply.Calls) > 0 && !x.Last
	if !strings.Contains(said.String(), probeTask) || x.Reply == nil && len(request.Tools) > 0 {
		return
	}
	o.SentTask, o.OfferedTools = true, o.OfferedTools || len(request.Tools) > 0
	if len(o.TextForms) > 0 || len(request.Tools) > 0 && x.Retold == "" {
		return
	}
	for _, form := range mockllm.TextForms(said.String()) {
		tools := map[string]manifest.Mapping{}
		for name, mapping := range form {
			tools[name] = manifest.Mapping(mapping)
		}
		o.TextForms = append(o.TextForms, tools)
	}
}

// startedAs returns the submission with a start in place of intake's guess. start may be nil.
func startedAs(lab *labs.Lab, sub *intake.Submission, start *grader.Start) *intake.Submission {
	if start == nil {
		return sub
	}
	started := *sub
	started.Manifest, started.Entry = start.Manifest, ""
	if len(runCommand(&started).Words) == 0 {
		started.Entry = namedEntry(lab, sub)
	}
	return &started
}

// namedEntry returns the file that has the lab's name for the program, or "".
func namedEntry(lab *labs.Lab, sub *intake.Submission) string {
	i := slices.IndexFunc(sub.Files, func(f labs.File) bool { return slices.Contains(lab.EntryNames(), f.Path) })
	if sub.Entry != "" || i < 0 {
		return sub.Entry
	}
	return sub.Files[i].Path
}

// withLibraries returns the lab as if it gave everyone the packages that the
// submission's manifest lists, as far as the lab allows them.
func withLibraries(lab *labs.Lab, sub *intake.Submission) *labs.Lab {
	l := language.OfFile(mainFile(sub))
	names := slices.DeleteFunc(manifestOf(sub).Packages, func(name string) bool {
		return l == nil || !l.HasLibrary(name) || !lab.Packages.Any && !slices.Contains(lab.Packages.Names, name)
	})
	if len(names) == 0 {
		return lab
	}
	extended := *lab
	extended.Install = map[string][]string{}
	maps.Copy(extended.Install, lab.Install)
	extended.Install[l.Name] = slices.Concat(lab.Install[l.Name], names)
	return &extended
}
