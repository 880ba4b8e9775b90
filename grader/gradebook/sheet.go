package gradebook

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Kind says whose export a sheet is.
type Kind string

// The kinds of sheet. Plain is any other list of students.
const (
	Plain      Kind = "plain"
	Canvas     Kind = "canvas"
	Moodle     Kind = "moodle"
	Blackboard Kind = "blackboard"
)

// Sheet is a roster, or a course system's gradebook.
type Sheet struct {
	Kind Kind
	// Students are in the sheet's order.
	Students []Student

	table  *table
	rows   []row // one for each student
	points row   // Canvas's Points Possible
	column string
}

// Student is one row of a sheet.
type Student struct {
	// ID is unique in the sheet. In Moodle's it is the participant's number.
	ID string
	// OtherIDs are the row's logins, numbers and email address.
	OtherIDs []string
	Name     string
	Group    string
}

// The names of columns, folded, with the most telling first.
var (
	idColumns = []string{
		"id", "studentid", "sid", "studentnumber", "studentno", "idnumber", "matrikelnummer", "matrikelnr", "学号",
		"username", "githubusername", "login", "loginid", "userid", "netid", "benutzername", "anmeldename", "用户名",
		"identifier", "canvasid", "canvasuserid", "sisuserid", "sisloginid", "github",
		"email", "emailaddress", "emailadresse", "mail", "邮箱", "student",
	}
	nameColumns  = []string{"name", "fullname", "studentname", "vollständigername", "姓名", "student"}
	firstColumns = []string{"firstname", "givenname", "vorname"}
	lastColumns  = []string{"lastname", "surname", "familyname", "nachname"}
	groupColumns = []string{"group", "groupname", "team", "gruppe", "小组"}
	gradeColumns = []string{"grade", "bewertung"}
	maxColumns   = []string{"maximumgrade", "bestwertung"}
)

var (
	participant = lazyRegexp(`^\D*(\d+)$`)
	// rounded is what a spreadsheet makes of a long number.
	rounded = lazyRegexp(`^\d(?:[.,]\d+)?[Ee]\+\d+$`)
	// formatted is a whole number that a spreadsheet has dressed up: 4021.0 or 4,021.
	formatted = lazyRegexp(`^(?:\d+[.,]0{1,2}|\d{1,3}(?:[,. '\x{A0}\x{202F}]\d{3})+)$`)
)

func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// Read reads a sheet. The name of the column that takes the grades may be empty:
// it is needed where there are several, and for Moodle in a language other than
// English and German.
func Read(r io.Reader, gradeColumn string) (*Sheet, error) {
	known := slices.Concat(idColumns, nameColumns, firstColumns, lastColumns, groupColumns, gradeColumns, maxColumns)
	t, err := readTable(r, func(name string) bool {
		return slices.Contains(known, name) || name != "" && name == fold(gradeColumn)
	})
	if err != nil {
		return nil, err
	}
	s := &Sheet{Kind: Plain, table: t, column: gradeColumn}
	id := s.recognise()
	if id < 0 {
		return nil, fmt.Errorf("no header with a column of students is in its first %d lines; "+
			"name that column id, username, email or student", maxHeaderLine)
	}
	if other := slices.Index(t.names[id+1:], t.names[id]); other >= 0 {
		return nil, fmt.Errorf("two columns are named %q", t.header[id])
	}
	lines := map[string]int{}
	for i, r := range t.rows {
		if isDecoration(r, i == len(t.rows)-1) {
			continue
		}
		student, err := s.student(r, id)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", r.line, err)
		}
		if student.ID == "" {
			continue
		}
		if first, ok := lines[Key(student.ID)]; ok {
			return nil, fmt.Errorf("lines %d and %d are both for %q", first, r.line, student.ID)
		}
		lines[Key(student.ID)] = r.line
		s.Students, s.rows = append(s.Students, student), append(s.rows, r)
	}
	if len(s.Students) == 0 {
		return nil, errors.New("it lists no students")
	}
	return s, nil
}

// isDecoration knows a rule, and the sum that people add under a table.
func isDecoration(r row, last bool) bool {
	return fold(strings.Join(r.cells, "")) == "" || last && slices.Contains([]string{"total", "summe", "gesamt", "合计", "总计"}, fold(r.cell(0)))
}

// recognise sets Kind and returns the column that identifies students, or -1.
func (s *Sheet) recognise() int {
	t := s.table
	switch {
	case t.column(maxColumns...) >= 0 && t.column("identifier", "id") >= 0:
		s.Kind = Moodle
		return t.column("identifier", "id")
	case t.column("id") >= 0 && t.column("section") >= 0 && t.column("student", "lastname") >= 0:
		s.Kind = Canvas
		return t.column("id")
	case t.column("username") >= 0 && slices.ContainsFunc(t.header, blackboardColumn().MatchString):
		s.Kind = Blackboard
		return t.column("username")
	case s.column != "" && s.isForeignMoodle():
		s.Kind = Moodle
		return 0
	}
	return t.column(slices.Concat(idColumns, nameColumns)...)
}

// isForeignMoodle knows a worksheet in any language by its shape: a word and a
// number in the first column, and one maximum for all right after the grade.
func (s *Sheet) isForeignMoodle() bool {
	t := s.table
	grade := t.column(fold(s.column))
	if grade < 0 || len(t.rows) == 0 {
		return false
	}
	first := t.rows[0]
	word := strings.TrimRight(first.cell(0), "0123456789")
	_, err := number(first.cell(grade + 1))
	return err == nil && len(word) > 5 && !slices.ContainsFunc(t.rows, func(r row) bool {
		return !strings.HasPrefix(r.cell(0), word) || !participant().MatchString(r.cell(0)) || r.cell(grade+1) != first.cell(grade+1)
	})
}

// student returns one without an ID for a row that is not a student's.
func (s *Sheet) student(r row, id int) (Student, error) {
	t := s.table
	st := Student{ID: r.cell(id), Name: r.cell(t.column(nameColumns...)), Group: r.cell(t.column(groupColumns...))}
	if first := t.column(firstColumns...); first >= 0 {
		// Beside a first name, a column "Name" holds the last one.
		if last := cmp.Or(r.cell(t.column(lastColumns...)), st.Name); !strings.Contains(last, r.cell(first)+" ") || r.cell(first) == "" {
			st.Name = strings.TrimSpace(r.cell(first) + " " + last)
		}
	}
	for _, name := range idColumns {
		if column := t.column(name); column != id && r.cell(column) != "" {
			st.OtherIDs = append(st.OtherIDs, r.cell(column))
		}
	}
	switch role := fold(r.cell(t.column("role"))); {
	case role == "teacher" || role == "instructor" || role == "ta":
		return Student{}, nil
	case s.Kind == Canvas && st.ID == "" && fold(st.Name) == "pointspossible":
		s.points = r
		return Student{}, nil
	case s.Kind == Moodle:
		m := participant().FindStringSubmatch(st.ID)
		if m == nil {
			return st, fmt.Errorf("%q is not a participant's number", st.ID)
		}
		st.ID = m[1]
		if st.Name == "" && t.column(nameColumns...) < 0 {
			st.Name = r.cell(id + 1)
		}
	case rounded().MatchString(st.ID), formatted().MatchString(st.ID):
		return st, fmt.Errorf("a spreadsheet has rewritten the id %q as a number; export it again, or format the column as text", st.ID)
	case st.ID == "" && len(st.OtherIDs) > 0:
		st.ID = st.OtherIDs[0]
	case st.ID == "":
		st.ID = st.Name
	}
	return st, nil
}

// Key is the form in which ids are compared: without letter case, and without
// the zeros that spreadsheets drop from the start of a number.
func Key(id string) string {
	if strings.Trim(id, "0123456789") == "" && strings.Trim(id, "0") != "" {
		return strings.TrimLeft(id, "0")
	}
	return strings.ToLower(id)
}
