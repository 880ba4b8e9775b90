package session

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"strconv"

	"example.com/lab/grader"
	"example.com/lab/grader/intake"
	"example.com/lab/internal/app"
	"example.com/lab/internal/base/blame"
	"example.com/lab/internal/base/msg"
	"example.com/lab/internal/modelserver"
	"example.com/lab/internal/render"
	"example.com/lab/internal/render/ci"
	"example.com/lab/internal/render/console"
	"example.com/lab/labs"
)

// RunOptions are the arguments and flags of `lab run`.
type RunOptions struct {
	Lab, Dir string
	Checks   []string
	Seed     int64
	Jobs     int
	Reports  ci.Reports
	// Model is the remembered one, unless UpstreamGiven says that the command line has --upstream.
	Model         modelserver.Graded
	UpstreamGiven bool

	Solution, JSON, Watch, ExitZero, Verbose, ShowHidden bool
}

// run is one student's lab, graded at the terminal.
type run struct {
	Student
	engines *app.Engines
	RunOptions
	lab    *labs.Lab
	grader Grader
}

// Run grades a folder and shows the result. It returns [blame.ErrFailed] if a core check failed.
func (s Student) Run(ctx context.Context, engines *app.Engines, o RunOptions) error {
	r, err := s.newRun(ctx, engines, o)
	if err != nil {
		return err
	}
	defer r.grader.Close()
	if o.Watch {
		return r.watch(ctx)
	}
	result, err := r.gradeAndReport(ctx)
	if err != nil {
		return err
	}
	if o.JSON {
		shown := result // its reasons stay English, which a rendered result's do not
		if !o.ShowHidden {
			shown = result.ForStudent()
		}
		if err := s.IO.JSON(shown); err != nil {
			return err
		}
	}
	return r.outcome(result)
}

func (s Student) newRun(ctx context.Context, engines *app.Engines, o RunOptions) (*run, error) {
	if o.Jobs < 0 {
		return nil, blame.Input(msg.New("session.bad-jobs"))
	}
	if o.Solution && o.Dir != "" {
		return nil, blame.Input(msg.New("session.folder-and-solution"))
	}
	lab, err := s.Enter(ctx, o.Lab, o.Dir)
	if err != nil {
		return nil, err
	}
	for _, id := range o.Checks {
		if _, err := lab.Check(id); err != nil {
			return nil, blame.Input(err)
		}
	}
	o.Model, err = s.chooseModel(lab, o)
	if err != nil {
		return nil, err
	}
	if !o.Solution && (o.Dir != "" || !lab.CommandsOnly()) {
		o.Dir, err = s.WorkDir(lab, o.Dir)
	}
	return &run{Student: s, engines: engines, RunOptions: o, lab: lab}, err
}

// audience is students unless the user says otherwise: they read CI's logs too.
func (r *run) audience() render.Audience {
	if r.ShowHidden {
		return render.Instructor
	}
	return render.Student
}

func (r *run) job(files *intake.Submission) Job {
	return Job{
		Lab: r.lab, Dir: r.Dir, Files: files, Seed: r.Seed, Lang: r.IO.Lang,
		Checks: r.Checks, Parallel: r.Jobs, Launcher: r.engines.Launcher, Engine: r.engines.Engine, Model: r.Model,
	}
}

// gradeAndReport grades once, and writes the reports for CI.
func (r *run) gradeAndReport(ctx context.Context) (*grader.Result, error) {
	reports := ci.Run{Reports: r.Reports, Dir: r.Dir, Lang: r.IO.Lang, Log: r.IO.Out}
	if r.JSON {
		reports.Log = r.IO.Err
	}
	files, invalid := Load(r.lab, r.Dir)
	job := r.job(files)
	pending := job.notGraded(cmp.Or(invalid, ci.ErrUnfinished))
	if err := reports.Begin(pending); err != nil {
		return nil, blame.Input(err)
	}
	if invalid != nil {
		return nil, errors.Join(invalid, reports.End(pending))
	}
	result, err := r.grade(ctx, job)
	if err != nil {
		return nil, err
	}
	return result, reports.End(result)
}

// grade runs a job, and shows it unless the result is wanted as JSON.
func (r *run) grade(ctx context.Context, job Job) (*grader.Result, error) {
	if r.JSON {
		return r.grader.Grade(ctx, job)
	}
	view := &console.Results{
		Streams: r.IO, Order: r.order(job.First), Commands: r.commands,
		Whole: r.Verbose || len(r.Checks) == 1, Passes: r.Verbose,
	}
	r.IO.Paragraph(r.IO.Bold, console.Line(r.IO.Text("session.title", "lab", r.lab.ID, "title", r.lab.Title.In(r.IO.Lang))))
	bar := r.IO.Progress(r.IO.Text("live.progress"))
	job.OnLiveTrial = bar.Show
	job.OnCheck = func(verdict grader.CheckResult) {
		bar.End()
		view.Check(r.audience().Check(verdict, r.IO.Lang))
	}
	result, err := r.grader.Grade(ctx, job)
	bar.End()
	if err == nil {
		view.Finish(r.audience().Result(result, r.IO.Lang))
	}
	return result, err
}

// order lists the checks to show: the lab's order, with those in first in front.
func (r *run) order(first []string) []string {
	ids := slices.Clone(first)
	for _, check := range r.lab.Checks {
		if !slices.Contains(first, check.ID) && (len(r.Checks) == 0 || slices.Contains(r.Checks, check.ID)) {
			ids = append(ids, check.ID)
		}
	}
	if r.Model.Upstream != "" {
		return ids
	}
	leftOut := r.lab.ModelChecks(r.Checks)
	return slices.DeleteFunc(ids, func(id string) bool { return slices.Contains(leftOut, id) })
}

func (r *run) commands(checkID string) console.Commands {
	id, same := app.ShortID(r.lab.ID), []string{"--check", checkID, "--seed", strconv.FormatInt(r.Seed, 10)}
	rerun := withDir(r.Dir, "run", id)
	if r.Solution {
		rerun = append(rerun, "--solution", "--track", r.lab.TrackName())
	}
	check, err := r.lab.Check(checkID)
	if err != nil || check.Hidden {
		return console.Commands{Rerun: r.Suggest.Command(slices.Concat(rerun, same, []string{"--show-hidden"})...)}
	}
	commands := console.Commands{Rerun: r.Suggest.Command(append(rerun, same...)...), Hint: r.Suggest.Command(withDir(r.Dir, "hint", id, checkID)...)}
	if info, err := os.Stat(r.Dir); err == nil && info.IsDir() && !check.Live && check.Cases[0].Image == "" {
		commands.Debug = r.Suggest.Command(append(withDir(r.Dir, "debug", id), same...)...)
	}
	return commands
}

// outcome turns a result into the error that gives its exit code.
func (r *run) outcome(result *grader.Result) error {
	switch {
	case result.Status == grader.Error:
		return msg.New("session.not-graded", "why", r.audience().Result(result, r.IO.Lang).Error)
	case result.Status == grader.Failed && !r.ExitZero:
		return blame.ErrFailed
	default:
		return nil
	}
}
