package report

import (
	"bufio"
	"io"
	"slices"

	"example.com/lab/grader"
	"example.com/lab/labs"
)

// WriteFeedback writes one student's feedback as a self-contained page with no
// scripts. It leaves out hidden checks' details and all that concerns other
// students.
func WriteFeedback(w io.Writer, lab *labs.Lab, student Student, lang string) error {
	student.Identical, student.Replay = nil, ""
	if student.Result != nil {
		student.Result = student.Result.ForStudent()
	}
	return render(w, lang, "feedback", feedback{lab.ID, lab.Title.In(lang), student})
}

// WriteHTML writes a result as a self-contained page with no scripts.
func WriteHTML(w io.Writer, result *grader.Result, lang string) error {
	return render(w, lang, "feedback", feedback{result.Lab, result.Title, studentOf(result)})
}

// WriteResult writes the body of that page as a fragment of HTML, for a page
// that includes [Stylesheet].
func WriteResult(w io.Writer, result *grader.Result, lang string) error {
	return render(w, lang, "student", studentOf(result))
}

func studentOf(result *grader.Result) Student {
	student := Student{Standing: Graded, Points: result.Points, Result: result}
	if result.Status == grader.Error {
		student.Standing, student.Reason = Error, result.Error
	}
	return student
}

// WriteCheck writes one verdict and its timeline as a fragment of HTML, for a
// page that includes [Stylesheet].
func WriteCheck(w io.Writer, check grader.CheckResult, lang string) error {
	return render(w, lang, "check", check)
}

// notes returns the result's notes, less those that are shown as repairs.
func notes(s Student) []string {
	if s.Result == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.Result.Notes), func(note string) bool {
		return slices.Contains(s.Repairs, note)
	})
}

type feedback struct {
	Lab, Title string
	Student    Student
}

func render(w io.Writer, lang, name string, data any) error {
	out := bufio.NewWriter(w)
	if err := viewIn(lang).ExecuteTemplate(out, name, data); err != nil {
		return err
	}
	return out.Flush()
}
