package session

import (
	"context"
	"math/rand/v2"
	"slices"

	"example.com/lab/grader"
	"example.com/lab/grader/intake"
	"example.com/lab/internal/base/blame"
	"example.com/lab/internal/base/msg"
	"example.com/lab/internal/modelserver"
	"example.com/lab/internal/render"
	"example.com/lab/internal/workspace/progress"
	"example.com/lab/labs"
	"example.com/lab/mockllm/live"
	"example.com/lab/runner"
)

// Grader grades one student's work, in sandboxes that stay warm from one job
// to the next. The zero Grader is ready. It takes one job at a time.
type Grader struct {
	runner *runner.Runner
	// lab identifies the lab that runner was made for.
	lab string
	// answers are a real model's, so a job pays only for the requests that an edit has changed.
	answers live.Cache
}

// Job is one grading of a folder.
type Job struct {
	Lab *labs.Lab
	// Dir is the student's folder. If it is empty, the lab's own solution is graded.
	Dir string
	// Files, if set, are what [Load] has read from Dir.
	Files *intake.Submission
	Seed  int64
	Lang  string
	// Checks, if any, are the only ones to grade. First are started before the others.
	Checks, First []string
	// Parallel is how many checks run side by side. Zero means one a core.
	Parallel int
	// Launcher readies the engine. It is not called while sandboxes are warm.
	Launcher func(context.Context, *labs.Lab) (runner.Launcher, error)
	// Engine names the engine in a result if it cannot be readied.
	Engine string
	// Model answers in live checks. If it names no server, they are not run.
	Model modelserver.Graded
	// OnCheck gets each verdict as it falls.
	OnCheck func(grader.CheckResult)
	// OnLiveTrial is told how many trials on a real model are done, of the most that may run.
	OnLiveTrial func(done, total int)
}

// NewSeed returns a seed that is short enough to type.
func NewSeed() int64 { return 1 + rand.Int64N(999_999) }

// Load reads the files to grade: the folder's, or the solution's if dir is empty.
func Load(lab *labs.Lab, dir string) (*intake.Submission, error) {
	if dir != "" {
		sub, err := intake.Open(dir, lab)
		return sub, blame.Input(err)
	}
	files, err := lab.Solution()
	if err != nil {
		return nil, blame.Input(err)
	}
	sub, err := intake.FromFiles(files, lab)
	return sub, blame.Input(err)
}

// Grade runs the checks, and keeps the student's progress if it ran them all.
// The error says why the folder cannot be graded; a failure of lab or the engine
// is in the result. Neither the result nor the verdicts are redacted.
func (g *Grader) Grade(ctx context.Context, job Job) (*grader.Result, error) {
	if job.Files == nil {
		var err error
		job.Files, err = Load(job.Lab, job.Dir)
		if err != nil {
			return nil, err
		}
		if err := checkCourse(job.Lab, job.Dir); err != nil {
			return nil, err
		}
	}
	model, err := job.Model.Open()
	if err != nil {
		return nil, err
	}
	if lab := job.Lab.Course + " " + job.Lab.Hash(); g.runner == nil || g.lab != lab {
		g.Close()
		launcher, err := job.Launcher(ctx, job.Lab)
		if err != nil {
			return job.notGraded(err), nil
		}
		g.runner, g.lab = runner.New(launcher, job.Lab), lab
	}
	result, _ := g.runner.Run(ctx, runner.Job{
		Submission: job.Files, Seed: job.Seed, Lang: job.Lang,
		Checks: job.Checks, First: job.First, Pairs: job.Parallel, Keep: true, OnCheck: job.OnCheck,
		Model: model.Session(&g.answers), Checkpoint: job.countLiveTrials(),
	})
	if len(job.Checks) == 0 && (job.Dir != "" || job.Lab.CommandsOnly()) {
		if err := progress.Save(job.Lab, result); err != nil {
			result.AddNote(msg.New("session.progress-not-saved", "why", err))
		}
	}
	if len(job.Checks) == 0 {
		noteHidden(job.Lab, result)
	}
	return result, nil
}

// countLiveTrials returns a [runner.Job.Checkpoint] that calls OnLiveTrial, or nil.
func (job Job) countLiveTrials() func(*grader.Record) error {
	if job.OnLiveTrial == nil {
		return nil
	}
	done, total := 0, 0
	for _, check := range job.Lab.Checks {
		if check.Live && (len(job.Checks) == 0 || slices.Contains(job.Checks, check.ID)) {
			total += len(check.Cases) * max(check.Trials, 1)
		}
	}
	return func(*grader.Record) error {
		done++
		job.OnLiveTrial(done, total)
		return nil
	}
}

// noteHidden keeps a student with a pack from taking a pass for the whole grade.
func noteHidden(lab *labs.Lab, result *grader.Result) {
	hidden, err := lab.HiddenChecks()
	if err != nil {
		result.AddNote(msg.From(err))
	} else if hidden.Checks > 0 {
		result.AddNote(msg.New("session.hidden-checks", "count", hidden.Checks, "points", render.Number(hidden.Points)))
	}
}

func (job Job) notGraded(err error) *grader.Result {
	return grader.NotGraded(job.Lab, &grader.Record{Seed: job.Seed, Engine: job.Engine}, job.Lang, err)
}

// Close removes the sandboxes. The Grader can still be used.
func (g *Grader) Close() {
	if g.runner != nil {
		g.runner.Close()
		g.runner = nil
	}
}
