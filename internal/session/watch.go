package session

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"example.com/lab/grader"
	"example.com/lab/grader/intake"
	"example.com/lab/internal/base/blame"
	"example.com/lab/internal/base/ignore"
	"example.com/lab/internal/base/msg"
	"example.com/lab/internal/course"
	"example.com/lab/internal/workspace"
)

// saveQuiet is how long a folder must be still after a change. Editors save in several steps.
const saveQuiet = 15 * time.Millisecond

// watch grades on every save, in sandboxes that stay warm, until the context ends.
func (r *run) watch(ctx context.Context) error {
	if r.Dir == "" {
		return blame.Input(msg.New("session.nothing-to-watch"))
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer watcher.Close()

	var graded string // identifies the files and the lab that were graded last
	var failed []string
	for ctx.Err() == nil {
		var retry <-chan time.Time
		files, err := r.look(ctx, watcher)
		if err != nil {
			if graded != err.Error() {
				r.IO.Notef("lab: %s", msg.Of(err, r.IO.Lang))
			}
			// No event tells of a folder that comes back, or of a lab that is fixed.
			graded, retry = err.Error(), time.After(time.Second)
		} else if now := files.Hash() + r.lab.Hash(); now != graded {
			if graded != "" && r.IO.OutTTY {
				r.IO.Printf("\x1b[H\x1b[2J")
			}
			failed, err = r.regrade(ctx, files, failed)
			if err != nil {
				return err
			}
			graded = now
		}
		if err := awaitSave(ctx, watcher, retry); err != nil {
			return err
		}
	}
	return nil
}

// look reads the folder anew, and the lab if that can have changed.
func (r *run) look(ctx context.Context, watcher *fsnotify.Watcher) (*intake.Submission, error) {
	if err := watchTree(watcher, r.Dir); err != nil {
		return nil, err
	}
	if r.lab.Course != course.Bundled {
		lab, err := r.Courses.Lab(ctx, r.Lab)
		if err != nil {
			return nil, err
		}
		r.lab = lab
	}
	return Load(r.lab, r.Dir)
}

// regrade runs the checks that failed before the others, and returns those that fail now.
func (r *run) regrade(ctx context.Context, files *intake.Submission, before []string) (failed []string, err error) {
	job := r.job(files)
	job.First = slices.DeleteFunc(before, func(id string) bool { _, gone := r.lab.Check(id); return gone != nil })
	result, err := r.grade(ctx, job)
	switch {
	case ctx.Err() != nil:
		return nil, nil //nolint:nilerr // an interrupted run has no failures to put first
	case err != nil:
		return nil, err
	case result.Status == grader.Error:
		return nil, r.outcome(result)
	}
	for _, c := range result.Checks {
		if c.Status == grader.Failed {
			failed = append(failed, c.ID)
		}
	}
	r.IO.Paragraph(r.IO.Dim, r.IO.Text("session.watching"))
	return failed, nil
}

// watchTree adds the folders under dir that can hold a student's own files.
func watchTree(watcher *fsnotify.Watcher, dir string) error {
	root, err := filepath.EvalSymlinks(dir)
	if err != nil {
		return err
	}
	exists := func(name string) bool { return workspace.Exists(filepath.Join(root, name)) }
	return filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
		relative, _ := filepath.Rel(root, name) // the walk starts at root
		switch {
		case name == root && err == nil:
		case name == root:
			return err
		case err != nil, !entry.IsDir():
			return nil //nolint:nilerr // a folder that has just gone needs no watching
		case ignore.FromSubmission.Has(entry.Name()), ignore.Installed(filepath.ToSlash(relative), true, exists):
			return fs.SkipDir
		}
		if err := watcher.Add(name); err != nil && workspace.Exists(name) {
			return msg.New("session.cannot-watch", "dir", name, "why", err)
		}
		return nil
	})
}

// awaitSave returns when the folder is still after a change, or when retry fires.
func awaitSave(ctx context.Context, watcher *fsnotify.Watcher, retry <-chan time.Time) error {
	for quiet := retry; ; {
		select {
		case <-watcher.Events:
			quiet = time.After(saveQuiet)
		case err := <-watcher.Errors:
			if errors.Is(err, fsnotify.ErrEventOverflow) {
				return nil
			}
			return err
		case <-quiet:
			return nil
		case <-ctx.Done():
			return nil
		}
	}
}
