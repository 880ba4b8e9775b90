package report

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"io"
	"iter"

	"example.com/lab/grader"
	"example.com/lab/labs"
)

// Class describes a graded class, apart from its students.
type Class struct {
	Lab *labs.Lab
	// Lang is the language of the page: "en", "de" or "zh".
	Lang string
	// Notes concern the whole class, such as files that belong to nobody.
	Notes []string
}

// WriteClass writes the instructor's report as one self-contained page.
//
// It holds one student in memory at a time, and stops at the first error that
// students yields. Each student's details are compressed on their own and
// unpacked by the browser when asked for, so a large class still opens quickly.
func WriteClass(w io.Writer, class Class, students iter.Seq2[Student, error]) error {
	out := bufio.NewWriter(w)
	v := viewIn(class.Lang)
	if err := v.ExecuteTemplate(out, "class-start", class); err != nil {
		return err
	}
	index := newClassIndex(class)
	var packer packer
	for student, err := range students {
		if err != nil {
			return err
		}
		details, err := packer.pack(v, student)
		if err != nil {
			return fmt.Errorf("report on %s: %w", student.ID, err)
		}
		if err := v.ExecuteTemplate(out, "class-row", index.row(student)); err != nil {
			return err
		}
		// Base64 needs no escaping, and is most of the file.
		if _, err := fmt.Fprintf(out, "<script type=\"text/plain\">%s</script>\n", details); err != nil {
			return err
		}
	}
	if err := v.ExecuteTemplate(out, "class-end", index); err != nil {
		return err
	}
	return out.Flush()
}

// packer turns a student's details into base64 of gzip of HTML. It keeps its
// buffers between students, because a new compressor costs a megabyte.
type packer struct {
	zip     *gzip.Writer
	zipped  bytes.Buffer
	encoded []byte
}

// pack's result is valid until the next call.
func (p *packer) pack(v *view, student Student) ([]byte, error) {
	if p.zip == nil {
		p.zip, _ = gzip.NewWriterLevel(nil, gzip.BestSpeed) // fails only on an unknown level
	}
	p.zipped.Reset()
	p.zip.Reset(&p.zipped)
	if err := v.ExecuteTemplate(p.zip, "student", student); err != nil {
		return nil, err
	}
	if err := p.zip.Close(); err != nil {
		return nil, err
	}
	p.encoded = base64.StdEncoding.AppendEncode(p.encoded[:0], p.zipped.Bytes())
	return p.encoded, nil
}

// classIndex is what the rows refer to by number. Its JSON and that of row
// are typed for the browser in assets/class-data.js.
type classIndex struct {
	Checks []column `json:"checks"`
	Causes []string `json:"causes"`

	columns map[string]int
	causes  map[string]int
}

type column struct {
	ID     string    `json:"id"`
	Title  string    `json:"title"`
	Tier   labs.Tier `json:"tier"`
	Points float64   `json:"points"`
}

type row struct {
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	Standing Standing `json:"standing"`
	Score    *float64 `json:"score"`
	Max      float64  `json:"max"`
	Passed   bool     `json:"passed"`
	Flags    []string `json:"flags"`
	// Cells has an element per check: an index into Causes if it failed, or
	// else one of the negative cell values.
	Cells []int `json:"cells"`
}

const (
	cellPassed  = -1
	cellSkipped = -2
	cellNone    = -3
)

func newClassIndex(class Class) *classIndex {
	index := &classIndex{Checks: []column{}, Causes: []string{}, columns: map[string]int{}, causes: map[string]int{}}
	for i, check := range class.Lab.Checks {
		index.Checks = append(index.Checks, column{check.ID, check.Title.In(class.Lang), check.Tier, check.Points})
		index.columns[check.ID] = i
	}
	return index
}

func (x *classIndex) row(s Student) row {
	r := row{
		ID: s.ID, Name: s.Name, Standing: s.Standing, Score: s.Points.Score, Max: s.Points.MaxScore,
		Flags: flags(s), Cells: make([]int, len(x.Checks)),
	}
	for i := range r.Cells {
		r.Cells[i] = cellNone
	}
	// The checks that ran before a fault are no grade, and stay out of the statistics.
	if s.Result == nil || s.Result.Status == grader.Error {
		return r
	}
	r.Passed = s.Result.Status == grader.Passed
	for _, check := range s.Result.Checks {
		if i, ok := x.columns[check.ID]; ok {
			r.Cells[i] = x.cell(check)
		}
	}
	return r
}

func (x *classIndex) cell(check grader.CheckResult) int {
	switch check.Status {
	case grader.Passed:
		return cellPassed
	case grader.Skipped:
		return cellSkipped
	case grader.Failed:
		n, ok := x.causes[check.Cause]
		if !ok {
			n = len(x.Causes)
			x.causes[check.Cause] = n
			x.Causes = append(x.Causes, check.Cause)
		}
		return n
	default:
		return cellNone
	}
}

// flags names what is special about a row, by the keys of words.json.
func flags(s Student) []string {
	names := []string{}
	if s.Late != "" {
		names = append(names, "late")
	}
	if len(s.Repairs) > 0 {
		names = append(names, "repaired")
	}
	if len(s.Overrides) > 0 {
		names = append(names, "overridden")
	}
	if len(s.Identical) > 0 {
		names = append(names, "identical")
	}
	return names
}
