package gradebook

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"
)

// Adjustment is one of an instructor's decisions about a student.
type Adjustment struct {
	// Line is where it stands in its file.
	Line    int
	Student string
	// Score replaces the score of the check named by Check, or else the whole score.
	Score *float64
	Check string
	// Due is the student's own deadline.
	Due time.Time
	// Submitted is when the student handed in, where the download does not say.
	Submitted time.Time
	Reason    string
}

// AdjustmentsHeader is the first line of a table of adjustments. Columns but
// the first may be left out.
const AdjustmentsHeader = "student,check,score,due,submitted,reason"

// ReadAdjustments reads a table of adjustments. Times without a zone are in zone.
func ReadAdjustments(r io.Reader, zone *time.Location) ([]Adjustment, error) {
	columns := strings.Split(AdjustmentsHeader, ",")
	t, err := readTable(r, func(name string) bool { return slices.Contains(columns, name) })
	if err != nil {
		return nil, err
	}
	if t.column("student") < 0 {
		return nil, errors.New("it needs the header " + AdjustmentsHeader)
	}
	for i, name := range t.names {
		if name != "" && (!slices.Contains(columns, name) || t.column(name) != i) {
			return nil, fmt.Errorf("the column %q is unknown or there twice; the header is %s", t.header[i], AdjustmentsHeader)
		}
	}
	var all []Adjustment
	for _, r := range t.rows {
		a, err := adjustment(t, r, zone)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", r.line, err)
		}
		all = append(all, a)
	}
	return all, nil
}

func adjustment(t *table, r row, zone *time.Location) (a Adjustment, err error) {
	cell := func(name string) string { return r.cell(t.column(name)) }
	a = Adjustment{Line: r.line, Student: cell("student"), Check: cell("check"), Reason: cell("reason")}
	if cell("score") != "" {
		score, err := number(cell("score"))
		if err != nil {
			return a, err
		}
		a.Score = &score
	}
	if a.Due, err = ParseTime(cell("due"), zone); err != nil {
		return a, err
	}
	if a.Submitted, err = ParseTime(cell("submitted"), zone); err != nil {
		return a, err
	}
	switch {
	case a.Student == "":
		return a, errors.New("it names no student")
	case a.Score == nil && (a.Check != "" || a.Due.IsZero() && a.Submitted.IsZero()):
		return a, fmt.Errorf("it gives %q no score, and no time", a.Student)
	case a.Score != nil && *a.Score < 0:
		return a, errors.New("a score cannot be negative")
	case a.Score != nil && a.Reason == "":
		return a, errors.New("a score needs a reason")
	}
	return a, nil
}

var dottedDate = lazyRegexp(`^(\d\d?)\.(\d\d?)\.(\d{4})`)

// ParseTime reads a time such as 2026-12-24 23:59 or 24.12.2026 23:59,
// and "" as the zero time. A day or a minute stands for its last second, as it
// does in a deadline.
func ParseTime(text string, zone *time.Location) (time.Time, error) {
	if text == "" {
		return time.Time{}, nil
	}
	// A German spreadsheet saves a date as 24.12.2026, which has only one reading.
	iso := dottedDate().ReplaceAllString(text, "$3-$2-$1")
	iso = strings.ReplaceAll(strings.Replace(strings.ReplaceAll(iso, "/", "-"), " ", "T", 1), " ", "")
	if day, err := time.ParseInLocation("2006-1-2", iso, zone); err == nil {
		return day.AddDate(0, 0, 1).Add(-time.Second), nil
	}
	for _, offset := range []string{"", "Z07:00", "Z0700"} {
		if minute, err := time.ParseInLocation("2006-1-2T15:04"+offset, iso, zone); err == nil {
			return minute.Add(59 * time.Second), nil
		}
		if second, err := time.ParseInLocation("2006-1-2T15:04:05"+offset, iso, zone); err == nil {
			return second, nil
		}
	}
	return time.Time{}, fmt.Errorf("%q is not a time; write the year first, as in 2026-12-24 23:59", text)
}
