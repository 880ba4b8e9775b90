package gradebook

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

var (
	canvasColumn     = lazyRegexp(`^(.*?)\s*\((\d+)\)$`)
	blackboardColumn = lazyRegexp(`(?i)^(.*?)\s*\[Total Pts:(?: up to)? *([\d.,]*\d)[^\]]*\]\s*\|\s*(\d+)$`)
	plainNumber      = lazyRegexp(`^-?(?:\d+|\d*[.,]\d+|\d{1,3}(?:,\d{3})+\.\d+|\d{1,3}(?:\.\d{3})+,\d+)$`)
	ambiguousNumber  = lazyRegexp(`^-?[1-9]\d{0,2}[.,]\d{3}$`)
)

// ErrNoColumn means that a sheet does not show which column takes the grades.
// It still serves as a roster.
var ErrNoColumn = errors.New("no column for the grades")

// Column is the column of a sheet that takes the grades.
type Column struct {
	Title string
	// Max is the most that a grade can be, or zero if the sheet does not say.
	Max float64

	sheet *Sheet
	index int
	comma bool // the decimal mark
}

// Grade is a score out of a maximum.
type Grade struct{ Score, Max float64 }

// GradeColumn returns the column that was named to [Read]. If none was, it is
// the sheet's only assignment, or the only one that is called like the lab.
func (s *Sheet) GradeColumn(labID string) (*Column, error) {
	index, err := s.findColumn(labID)
	if err != nil {
		return nil, err
	}
	t := s.table
	c := &Column{Title: t.header[index], sheet: s, index: index}
	var limit string
	switch s.Kind {
	case Canvas:
		limit = s.points.cell(index)
	case Moodle:
		column := t.column(maxColumns...)
		if column < 0 {
			column = index + 1
		}
		if limit = s.rows[0].cell(column); limit == "" {
			return nil, fmt.Errorf("line %d has no maximum grade", s.rows[0].line)
		}
	case Blackboard:
		if m := blackboardColumn().FindStringSubmatch(norm.NFKC.String(c.Title)); m != nil {
			limit = m[2]
		}
	}
	if limit != "" {
		if c.Max, err = number(limit); err != nil {
			return nil, fmt.Errorf("the maximum of the column %q: %w", c.Title, err)
		}
		if c.Max < 0 {
			return nil, fmt.Errorf("the maximum of the column %q is negative", c.Title)
		}
	}
	if mark := strings.LastIndexAny(limit, ".,"); mark >= 0 {
		c.comma = limit[mark] == ','
	} else {
		c.comma = t.comma == ';' || t.column("bestwertung") >= 0
	}
	return c, nil
}

func (s *Sheet) findColumn(labID string) (int, error) {
	t := s.table
	titles := map[int]string{} // of assignments, without what the course system adds
	var all []int
	for i, name := range t.header {
		m := canvasColumn().FindStringSubmatch(norm.NFKC.String(name))
		if s.Kind == Blackboard {
			m = blackboardColumn().FindStringSubmatch(norm.NFKC.String(name))
		}
		if m != nil && (s.Kind == Canvas || s.Kind == Blackboard) {
			titles[i], all = m[1], append(all, i)
		}
	}
	if s.column != "" {
		return s.namedColumn(titles)
	}
	if grade := t.column(gradeColumns...); s.Kind == Moodle && grade >= 0 {
		return grade, nil
	}
	called := slices.DeleteFunc(slices.Clone(all), func(i int) bool {
		numbers := strings.FieldsFunc(titles[i], func(r rune) bool { return r < '0' || r > '9' })
		return len(numbers) == 0 || Key(numbers[0]) != Key(labID) || !strings.Contains(fold(titles[i]), "lab")
	})
	switch {
	case len(all) == 1:
		return all[0], nil
	case len(called) == 1:
		return called[0], nil
	case len(all) == 0:
		return 0, ErrNoColumn
	}
	return 0, fmt.Errorf("%w: it has %s", ErrNoColumn, t.titles(all))
}

func (s *Sheet) namedColumn(titles map[int]string) (int, error) {
	t := s.table
	var all, found []int
	for i, name := range t.header {
		all = append(all, i)
		if strings.EqualFold(name, s.column) || strings.EqualFold(titles[i], s.column) {
			found = append(found, i)
		}
	}
	switch len(found) {
	case 0:
		return 0, fmt.Errorf("no column is named %q; it has %s", s.column, t.titles(all))
	case 1:
		return found[0], nil
	}
	return 0, fmt.Errorf("%q could be any of %s", s.column, t.titles(found))
}

func (t *table) titles(columns []int) string {
	var titles []string
	for _, i := range columns {
		titles = append(titles, strconv.Quote(t.header[i]))
	}
	return strings.Join(titles, ", ")
}

// Fill returns the sheet's file with the grades, by [Student.ID], scaled to Max
// and rounded to two decimals. Every other byte is as it was, and so is the cell
// of a student who has no grade or whom Canvas shows as excused.
func (c *Column) Fill(grades map[string]Grade) ([]byte, error) {
	t := c.sheet.table
	var out bytes.Buffer
	done := 0
	for i, r := range c.sheet.rows {
		grade, ok := grades[c.sheet.Students[i].ID]
		if old := strings.ToUpper(r.cell(c.index)); !ok || c.sheet.Kind == Canvas && (old == "EX" || old == "N/A") {
			continue
		}
		from, to := t.span(r, c.index)
		out.Write(t.text[done:from])
		out.Write(bytes.Repeat([]byte{t.comma}, max(0, c.index+1-len(r.cells))))
		cell := c.format(grade)
		if strings.IndexByte(cell, t.comma) >= 0 || bytes.HasPrefix(t.text[from:to], []byte(`"`)) {
			cell = `"` + cell + `"`
		}
		out.WriteString(cell)
		done = to
	}
	out.Write(t.text[done:])
	return t.encode(out.Bytes())
}

func (c *Column) format(g Grade) string {
	value := g.Score
	if c.Max > 0 && g.Max > 0 {
		value = g.Score * c.Max / g.Max
	}
	if c.sheet.Kind == Moodle {
		value = min(value, c.Max) // Moodle silently skips a grade above the maximum
	}
	text := strconv.FormatFloat(math.Round(value*100)/100, 'f', -1, 64)
	if c.comma {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

// span bounds a cell in the text. One that the row lacks is empty and at its end.
func (t *table) span(r row, column int) (from, to int) {
	from, quoted := r.from, false
	for i := r.from; i < r.to; i++ {
		switch {
		case t.text[i] == '"':
			quoted = !quoted
		case t.text[i] != t.comma || quoted:
		case column == 0:
			return from, i
		default:
			column, from = column-1, i+1
		}
	}
	if column > 0 {
		return r.to, r.to
	}
	return from, r.to
}

// encode writes text as the file was written, which its course system expects back.
func (t *table) encode(text []byte) ([]byte, error) {
	switch start := string(t.start); {
	case start == "\xef\xbb\xbf":
		return unicode.UTF8BOM.NewEncoder().Bytes(text)
	case strings.HasPrefix(start, "\xff\xfe"):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(text)
	case strings.HasPrefix(start, "\xfe\xff"):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().Bytes(text)
	}
	return text, nil
}

// number reads a number with either decimal mark.
func number(text string) (float64, error) {
	switch text = norm.NFKC.String(text); {
	case !plainNumber().MatchString(text):
		return 0, fmt.Errorf("%q is not a number", text)
	case ambiguousNumber().MatchString(text):
		return 0, fmt.Errorf("%q could have three decimals or a thousands separator; write it with two decimals", text)
	}
	if mark := strings.LastIndexAny(text, ".,"); mark >= 0 {
		text = strings.NewReplacer(".", "", ",", "").Replace(text[:mark]) + "." + text[mark+1:]
	}
	return strconv.ParseFloat(text, 64)
}
