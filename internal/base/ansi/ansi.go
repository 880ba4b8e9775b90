// Package ansi is the one reader of what a program wrote for a terminal.
//
// A [Screen] follows the output as it comes. [Render] gives the text that a person
// finds on the screen afterwards, and [Strip] all the text that was ever on it.
// Escape sequences are parsed with the state table of charmbracelet/x/ansi/parser.
// That module's top package is not imported, since it adds 16 ms to every start.
//
// Colours, window titles, links and modes are dropped. The package does not make
// text safe to print: package render does.
package ansi

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Render returns the text that a terminal shows once output is written, with its
// scrollback. What was erased or overwritten is gone. What stood on a screen that
// was then cleared stays, as scrollback.
func Render(output string) string {
	if isPlain(output) {
		return output
	}
	var text strings.Builder
	s := &Screen{scrollback: &text}
	s.Write([]byte(output))
	s.drop(s.cursor.row - s.first)
	for i := range s.rows {
		if i > 0 {
			text.WriteByte('\n')
		}
		text.WriteString(textOf(s.rows[i].cells))
	}
	return text.String()
}

// Strip returns every character of output that a terminal prints, erased or not,
// with the line feeds and tabs between them.
func Strip(output string) string {
	if isPlain(output) {
		return output
	}
	return string(new(Stripper).Append(nil, []byte(output)))
}

// Stripper is [Strip] for output that comes in pieces. The zero value is ready.
type Stripper struct{ decoder decoder }

// Append adds the text of the next piece of output to text.
func (s *Stripper) Append(text, output []byte) []byte {
	kept := stripped{text}
	s.decoder.decode(output, &kept)
	return kept.text
}

func isPlain(output string) bool {
	return !strings.ContainsFunc(output, func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' })
}

// stripped is the handler that keeps the text and ignores every sequence.
type stripped struct{ text []byte }

func (s *stripped) print(char rune) { s.text = utf8.AppendRune(s.text, char) }

func (s *stripped) control(code byte) {
	if code == '\n' || code == '\t' {
		s.text = append(s.text, code)
	}
}

func (*stripped) escape(byte)      {}
func (*stripped) csi(byte, string) {}

// Alphanumeric returns the letters and digits of text that was on a screen. They
// are the same however a program has wrapped, framed or padded it.
func Alphanumeric(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, text)
}
