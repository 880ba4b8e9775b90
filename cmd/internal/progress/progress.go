// Package progress remembers a student's best result in each lab.
package progress

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/lab/grader"
)

const format = 1

// Entry is the best full run of one lab.
type Entry struct {
	Format   int     `json:"format"`
	Passed   bool    `json:"passed"`
	Score    float64 `json:"score"`
	MaxScore float64 `json:"max_score"`
}

// Load returns a lab's entry, or nil if it has never been run.
func Load(id, slug string) (*Entry, error) {
	name, err := fileFor(id, slug)
	if err != nil {
		return nil, err
	}
	data, err := os.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var e Entry
	if err := json.Unmarshal(data, &e); err != nil {
		return nil, fmt.Errorf("%s is damaged; delete it to start that lab's progress again: %w", name, err)
	}
	if e.Format != format {
		return nil, fmt.Errorf("%s has format %d, and this lab reads format %d; update lab", name, e.Format, format)
	}
	return &e, nil
}

// Save keeps the result of a run of all checks, unless an earlier one was
// better. It never writes over a file that it cannot read.
func Save(slug string, result *grader.Result) error {
	if result.Score == nil {
		return nil
	}
	now := Entry{Format: format, Passed: result.Status == grader.Passed, Score: *result.Score, MaxScore: result.MaxScore}
	best, err := Load(result.Lab, slug)
	if err != nil || best != nil && !now.beats(*best) {
		return err
	}
	name, err := fileFor(result.Lab, slug)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	data, err := json.Marshal(now)
	if err != nil {
		return err
	}
	partial := fmt.Sprintf("%s.%d", name, os.Getpid())
	if err := os.WriteFile(partial, append(data, '\n'), 0o644); err != nil {
		return errors.Join(err, os.Remove(partial))
	}
	return os.Rename(partial, name)
}

func (e Entry) beats(old Entry) bool {
	if e.Passed != old.Passed {
		return e.Passed
	}
	return e.Score > old.Score || e.MaxScore != old.MaxScore
}

// fileFor gives each lab a file of its own, so that runs need no lock.
func fileFor(id, slug string) (string, error) {
	dir, err := os.UserConfigDir()
	return filepath.Join(dir, "lab", "progress", id+"-"+slug+".json"), err
}
