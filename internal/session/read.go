package session

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"example.com/lab/internal/app"
	"example.com/lab/internal/base/blame"
	"example.com/lab/internal/base/msg"
	"example.com/lab/internal/render/console"
	"example.com/lab/internal/render/lesson"
	"example.com/lab/internal/workspace"
	"example.com/lab/labs"
)

// ShowOptions are the argument and the flags of `lab show`.
type ShowOptions struct {
	Lab              string
	Teacher, Answers bool
}

// Show prints a lab's lesson, or its teacher's notes. A pipe gets the Markdown.
func (s Student) Show(ctx context.Context, o ShowOptions) error {
	lab, err := s.Enter(ctx, o.Lab, "")
	if err != nil {
		return err
	}
	page, err := lab.Lesson(s.IO.Lang)
	if o.Teacher {
		page, err = lab.Teacher()
	}
	if err != nil {
		return blame.Input(err)
	}
	page = lesson.ForPlace(page, lesson.Terminal)
	questions := slices.DeleteFunc(lesson.Parse(page).Blocks, func(b lesson.Block) bool { return b.Kind != lesson.Question })
	switch {
	case o.Answers && len(questions) == 0:
		s.IO.Say("lesson.no-questions")
	case o.Answers:
		s.IO.Answers(questions)
	case !s.IO.OutTTY:
		s.IO.Printf("%s", console.Safe(string(page)))
	default:
		s.IO.Markdown(page)
		if len(questions) > 0 {
			words := []string{"show", app.ShortID(lab.ID), "--answers"}
			if o.Teacher {
				words = append(words, "--teacher")
			}
			s.IO.Printf("\n")
			s.IO.Say("lesson.see-answers", "command", s.Suggest.Command(words...))
		}
	}
	return nil
}

// Start writes the files of a lab's starter that a folder lacks.
func (s Student) Start(ctx context.Context, labName, dir string) error {
	lab, err := s.Enter(ctx, labName, dir)
	if err != nil {
		return err
	}
	if dir == "" && workspace.MadeFor(".") == lab.ID {
		dir = "."
	}
	dir = cmp.Or(dir, workspace.Name(lab))
	if err := s.adopt(lab, dir); err != nil {
		return err
	}
	made, err := workspace.Make(lab, dir)
	if err != nil {
		return blame.Input(err)
	}
	id := app.ShortID(lab.ID)
	if len(made.Written) > 0 {
		s.IO.Say("session.wrote", "dir", dir, "files", made.Written)
	}
	if len(made.Kept) > 0 {
		s.IO.Say("session.kept", "files", made.Kept)
	}
	own := workspace.Track(lab, dir)
	switch {
	case own == "" || s.Courses.Track == "" || own == s.Courses.Track:
	case lab.TrackName() == s.Courses.Track:
		s.IO.Say("session.other-track", "dir", dir, "track", s.Courses.Track, "command", s.Suggest.Command("start", id, workspace.Name(lab)+"-"+s.Courses.Track))
	default:
		s.IO.Say("session.no-track", "track", s.Courses.Track)
	}
	s.IO.Say("session.started", "show", s.Suggest.Command("show", id), "run", s.Suggest.Command("run", id, dir))
	return nil
}

// Hint prints the hints of a check, up to the given step after the one that a failure shows.
func (s Student) Hint(ctx context.Context, labName, checkID, dir string, step int) error {
	lab, err := s.Enter(ctx, labName, dir)
	if err != nil {
		return err
	}
	if checkID == "" {
		return blame.Input(msg.New("session.name-a-check", "checks", shownChecks(lab)))
	}
	check, err := lab.Check(checkID)
	if err != nil {
		return blame.Input(err)
	}
	if check.Hidden {
		return blame.Input(msg.New("session.hidden-hint", "check", check.ID))
	}
	track := cmp.Or(workspace.Track(lab, cmp.Or(dir, usualDir(lab))), s.Courses.Track)
	word := func(text labs.Text) string { return labs.ForTrack(text.In(s.IO.Lang), track) }
	hints := []string{word(check.Hint)}
	for _, hint := range check.Hints[:min(step, len(check.Hints))] {
		hints = append(hints, word(hint))
	}
	s.IO.Hints(word(check.Title), hints, len(check.Hints))
	id := app.ShortID(lab.ID)
	if step < len(check.Hints) {
		s.IO.Say("session.next-hint", "command", s.Suggest.Command(withDir(dir, "hint", id, check.ID, "--step", strconv.Itoa(step+1))...))
	} else {
		s.IO.Say("session.last-hint", "command", s.Suggest.Command(withDir(dir, "debug", id, "--check", check.ID)...))
	}
	return nil
}

// shownChecks returns the ids of the checks that are not hidden.
func shownChecks(lab *labs.Lab) (ids []string) {
	for _, check := range lab.Checks {
		if !check.Hidden {
			ids = append(ids, check.ID)
		}
	}
	return ids
}

// withDir adds the student's folder to a command's words, before the flags, unless it goes without saying.
func withDir(dir string, words ...string) []string {
	if dir == "" || dir == "." {
		return words
	}
	if strings.HasPrefix(dir, "-") {
		dir = "./" + dir
	}
	flags := slices.IndexFunc(words, func(word string) bool { return strings.HasPrefix(word, "--") })
	if flags < 0 {
		flags = len(words)
	}
	return slices.Insert(words, flags, dir)
}
