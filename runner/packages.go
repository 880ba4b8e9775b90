package runner

import (
	"cmp"
	"context"
	"sync"
	"time"

	"example.com/lab/grader"
	"example.com/lab/grader/intake"
	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
	"example.com/lab/runner/internal/packages"
	"example.com/lab/runner/internal/wire"
)

// importGrace is how much computing a step gets on top of its time, to import packages.
const importGrace = 20 * time.Second

// packagesLauncher is a Launcher whose sandboxes have packages.
type packagesLauncher struct {
	Launcher
	archive string
	// preloadable means that Python has packages, and finds no file of the submission as it starts.
	preloadable bool
}

// archiveOf returns "" if a Launcher's sandboxes have no packages.
func archiveOf(launcher Launcher) string {
	l, _ := launcher.(packagesLauncher)
	return l.archive
}

// WithPackages returns a Launcher for [Open] whose sandboxes have the packages that
// the lab gives and that a submission declares, and what became of those: nil if there
// are none. If they cannot be had, that says why, and the sandboxes are the lab's own.
func WithPackages(ctx context.Context, launcher Launcher, lab *labs.Lab, sub *intake.Submission) (Launcher, *grader.Packages) {
	r := New(launcher, lab)
	defer r.Close()
	launcher, set := r.withPackages(ctx, Job{Submission: sub})
	if set.Record != nil && (set.Record.Missing || len(set.Record.Gaps) > 0) {
		r.packages.cache.Forget(set) // no result will say whether they are needed
	}
	return launcher, set.Record
}

// Declared returns a text that changes when the packages that a submission
// declares do, and is "" if it gets none.
func Declared(lab *labs.Lab, sub *intake.Submission) string {
	return packages.Digest(withLibraries(lab, sub), filesToRun(sub), mainFile(sub))
}

// packageSets has the packages of one lab's submissions.
type packageSets struct {
	cache packages.Cache
	// checked maps an archive to its *checkedArchive.
	checked sync.Map
	// closing has the installers' sandboxes that the engine is still removing.
	closing sync.WaitGroup
}

// checkedArchive has the Launcher of an archive, once one job has found it sound.
type checkedArchive struct {
	mu       sync.Mutex
	launcher Launcher
}

// withPackages returns the Launcher for a job. If the packages that a sandbox shows
// are not those that were fetched, it fetches the same versions again.
func (r *Runner) withPackages(ctx context.Context, job Job) (Launcher, packages.Set) {
	info := r.launcher.Info()
	request := packages.Request{
		Lab: withLibraries(r.lab, job.Submission), Files: filesToRun(job.Submission), Entry: mainFile(job.Submission),
		// The packages outlast a new version of lab's helper.
		Saved: job.Packages, Image: cmp.Or(Software(info.Image), info.Image), Start: r.startInstaller,
		Progress: func(line msg.Message) {
			if info.Progress != nil {
				msg.Say(info.Progress, line)
			}
		},
	}
	for {
		set := r.packages.cache.Get(ctx, request)
		if set.Archive == "" {
			return r.launcher, set
		}
		launcher, err := r.launcherOf(ctx, set, job.Keep)
		if err == nil {
			return launcher, set
		}
		if request.Damaged != "" || ctx.Err() != nil {
			set.Record.Failure = new(msg.New("packages.not-fetched", "why", err))
			return r.launcher, set
		}
		request.Damaged, request.Saved = set.Archive, set.Record
	}
}

func (r *Runner) launcherOf(ctx context.Context, set packages.Set, keep bool) (Launcher, error) {
	found, _ := r.packages.checked.LoadOrStore(set.Archive, &checkedArchive{})
	checked := found.(*checkedArchive)
	checked.mu.Lock()
	defer checked.mu.Unlock()
	if checked.launcher != nil {
		return checked.launcher, nil
	}
	custom, err := Customize(ctx, r.launcher, Variant{Limits: r.lab.Limits, Packages: set.Archive})
	if err != nil {
		return nil, err
	}
	launcher := packagesLauncher{
		Launcher: custom, archive: set.Archive,
		preloadable: len(set.Record.Python) > 0 && len(set.Record.PythonFolders) == 0,
	}
	if err := r.checkPackages(ctx, launcher, set.Sum, keep); err != nil {
		return nil, err
	}
	checked.launcher = launcher
	return launcher, nil
}

// checkPackages looks from inside a sandbox, and so finds damage to the archive and
// to an engine's copy of it alike.
func (r *Runner) checkPackages(ctx context.Context, launcher Launcher, want uint64, keep bool) error {
	w := r.takeWorker(ctx, launcher, keep)
	defer r.releaseWorker(w, keep)
	var sum uint64
	err := w.open(ctx)
	if err == nil {
		err = w.sandbox.callAgent(ctx, wire.OpChecksum, []string{packages.PythonDir, packages.NodeDir}, &sum)
	}
	if err == nil && sum != want {
		err = msg.New("packages.damaged")
	}
	if err != nil {
		w.discard()
	}
	return err
}

// markProvisional keeps a result that a missing package may explain from outliving
// the cause: the next run asks the index again.
func (r *Runner) markProvisional(set packages.Set, result *grader.Result) {
	if set.Record.MayExplain(result) {
		set.Record.Provisional = true
		r.packages.cache.Forget(set)
	}
}

func (r *Runner) startInstaller(ctx context.Context) (packages.Sandbox, error) {
	launcher, err := Customize(ctx, r.launcher, Variant{Limits: packages.Limits()})
	if err != nil {
		return nil, err
	}
	sandbox, err := Open(ctx, launcher, packages.Limits())
	return installSandbox{sandbox, &r.packages.closing}, err
}
