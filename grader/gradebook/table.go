package gradebook

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// The limits of a table.
const (
	maxTable      = 64 << 20
	maxHeaderLine = 30
)

// table keeps its text, so that a cell can be replaced and no other byte touched.
type table struct {
	text   []byte
	start  []byte // the file's first bytes, which hold its byte order mark if it has one
	comma  byte
	header []string
	names  []string // the header, folded
	rows   []row
}

type row struct {
	line  int
	cells []string
	// from and to bound the row in the text, without its line ending.
	from, to int
}

// cell returns "" for a column that the table or the row lacks.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// readTable takes as the header the first line with the most known names.
func readTable(r io.Reader, known func(folded string) bool) (*table, error) {
	raw, err := io.ReadAll(io.LimitReader(r, maxTable+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > maxTable {
		return nil, fmt.Errorf("it is larger than the limit of %d MB", maxTable>>20)
	}
	text, _, err := transform.Bytes(textunicode.BOMOverride(transform.Nop), raw)
	if err != nil || !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 {
		return nil, errors.New(`it is not UTF-8 text; in a spreadsheet, save it as "CSV UTF-8"`)
	}
	t := &table{text: text, start: bytes.Clone(raw[:min(3, len(raw))]), comma: ','}
	// Old spreadsheets for the Mac end lines in CR alone.
	if bytes.IndexByte(text, '\n') < 0 {
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	offset, line := t.findHeader(text, known)
	if t.header == nil {
		return t, nil
	}
	return t, t.readRows(text, offset, line)
}

// findHeader returns the offset and the number of the header's line.
func (t *table) findHeader(text []byte, known func(string) bool) (offset, line int) {
	best, at, n := 0, 0, 0
	for candidate := range bytes.Lines(text) {
		if n++; n > maxHeaderLine {
			break
		}
		for _, comma := range []byte(",;\t") {
			cells, err := newReader(candidate, comma).Read()
			if errors.Is(err, csv.ErrQuote) { // a name that goes on in the next line
				cells, err = newReader(text[at:], comma).Read()
			}
			score := 0
			for _, cell := range cells {
				if known(fold(cell)) {
					score++
				}
			}
			if err == nil && score > best {
				best, offset, line, t.comma, t.header = score, at, n, comma, trimmed(cells)
			}
		}
		at += len(candidate)
	}
	for _, name := range t.header {
		t.names = append(t.names, fold(name))
	}
	return offset, line
}

func (t *table) readRows(text []byte, offset, headerLine int) error {
	reader := newReader(text[offset:], t.comma)
	for {
		from := offset + int(reader.InputOffset())
		cells, err := reader.Read()
		if err == io.EOF {
			return nil
		}
		if parse, ok := errors.AsType[*csv.ParseError](err); ok {
			return fmt.Errorf("line %d: %w", parse.StartLine+headerLine-1, parse.Err)
		}
		line, _ := reader.FieldPos(0)
		r := row{line: line + headerLine - 1, cells: trimmed(cells)}
		r.to = len(bytes.TrimRight(text[:offset+int(reader.InputOffset())], "\r\n"))
		r.from = r.to - len(bytes.TrimLeft(text[from:r.to], "\r\n"))
		switch {
		case strings.Join(r.cells, "") == "", slices.Equal(r.cells, t.header):
		case strings.Join(r.cells[min(len(r.cells), len(t.header)):], "") != "":
			return fmt.Errorf("line %d has %d cells and the header has %d; a cell that holds %q needs quotes",
				r.line, len(r.cells), len(t.header), t.comma)
		default:
			t.rows = append(t.rows, r)
		}
	}
}

func newReader(text []byte, comma byte) *csv.Reader {
	r := csv.NewReader(bytes.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = rune(comma), -1, comma != '\t'
	return r
}

func trimmed(cells []string) []string {
	for i, cell := range cells {
		cells[i] = norm.NFC.String(strings.TrimFunc(cell, func(r rune) bool {
			return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)
		}))
	}
	return cells
}

// column returns the place of the first of these folded names that the header has, or -1.
func (t *table) column(names ...string) int {
	for _, name := range names {
		if i := slices.Index(t.names, name); i >= 0 {
			return i
		}
	}
	return -1
}

// fold keeps only the letters and digits of a name, in lower case.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKC.String(name))
}
