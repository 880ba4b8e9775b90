package runner

import (
	"strings"

	"golang.org/x/text/width"

	"example.com/lab/internal/base/ansi"
	"example.com/lab/internal/base/lazy"
)

// The patterns are matched after wide characters have been folded.
var (
	// choices matches (y/n), [yes/no/all], [y/a/n] and [y]es / [n]o.
	choices = lazy.Regexp(`(?i)[(\[【] *(y */( *\w+ */)* *n|yes */( *\w+ */)* *no)( */[^/)\]】]{1,20})* *[)\]】]|` +
		`[(\[]y[)\]]es\b.{1,40}?[(\[]n[)\]]o\b([ /,|]+[(\[]\w[)\]]\w+)*`)
	// promptTail is what follows the choices in a prompt: signs, and maybe the default.
	promptTail = lazy.Regexp(`^([^\pL\pN.。]|[(\[][^)\]]*[)\]])*$`)
)

// confidence says how much a row with a marker looks like a question. A marker is
// (y/n) in one of its spellings, or the text that submission.yaml names.
type confidence int

const (
	noMarker confidence = iota
	// inSentence is a marker in the middle of a sentence, as in a banner.
	inSentence
	// inQuestion is a marker next to a question mark or a colon.
	inQuestion
	// atCursor is a marker that ends the row in which the cursor stands.
	atCursor
)

// prompt is the likeliest question in the output since the last typed line.
type prompt struct {
	confidence confidence
	// row is the number of the marker's row, and stamp that of the write that last changed it.
	row, stamp int
	// lead is the row's text before the marker.
	lead string
	// isLast means that no text follows the marker's row.
	isLast bool
	// markers counts all markers, and questions those above inSentence.
	markers, questions int
	// lines is all the output, as a person sees it. It is nil if there is no marker.
	lines []line
}

// line is one row of output.
type line struct {
	text string
	// stamp is that of the write that last changed it.
	stamp     int
	hasMarker bool
}

func (l line) blank() bool { return strings.TrimSpace(l.text) == "" }

// promptFinder finds questions on the screen of one stream.
type promptFinder struct {
	screen ansi.Screen
	// ownMarker is the text that marks the program's questions, if it names one.
	ownMarker string
	// answered is the last prompt that got an answer.
	answered prompt
}

// find returns the likeliest prompt in the unread output, without its lines, and those lines.
func (f *promptFinder) find() (best prompt, lines []line) {
	for row := range f.screen.Unread() {
		if row.Text == "" && (!row.Whole || len(lines) == 0) {
			continue
		}
		markers := f.markersIn(row)
		if f.redrawsAnswered(row, markers) {
			continue
		}
		for _, m := range markers {
			best.markers++
			if m.confidence > inSentence {
				best.questions++
			}
			if m.confidence >= best.confidence {
				best.confidence, best.lead = m.confidence, m.lead
				best.row, best.stamp = row.Number, row.Stamp
			}
		}
		current := line{text: row.Text, stamp: row.Stamp, hasMarker: len(markers) > 0}
		lines = append(lines, current)
		if !current.blank() {
			best.isLast = best.row == row.Number
		}
	}
	return best, lines
}

// marker is one marker in a row, with the text before it.
type marker struct {
	confidence confidence
	lead       string
}

func (f *promptFinder) markersIn(row ansi.Row) []marker {
	if f.ownMarker == "" && !strings.ContainsAny(row.Text, "/／)]") {
		return nil
	}
	text, own := width.Fold.String(row.Text), width.Fold.String(f.ownMarker)
	places := choices().FindAllStringIndex(text, -1)
	if i := strings.LastIndex(text, own); own != "" && i >= 0 && len(places) == 0 {
		places = [][]int{{i, i + len(own)}}
	}

	var markers []marker
	for _, place := range places {
		lead, found, tail := text[:place[0]], text[place[0]:place[1]], text[place[1]:]
		endsRow := promptTail().MatchString(tail)
		m := marker{confidence: inSentence, lead: lead}
		switch {
		case endsRow && row.AtCursor:
			m.confidence = atCursor
		case endsRow && strings.Contains(text, "?"),
			strings.HasSuffix(strings.TrimSpace(lead), "?"),
			strings.Contains(found, "?"),
			strings.IndexAny(strings.TrimSpace(tail), "?:>") == 0:
			m.confidence = inQuestion
		}
		markers = append(markers, m)
	}
	return markers
}

// redrawsAnswered reports whether the row is the last question, drawn again with
// its answer, as prompt libraries do.
func (f *promptFinder) redrawsAnswered(row ansi.Row, markers []marker) bool {
	if f.answered.confidence == noMarker || !row.Whole || row.Number > f.answered.row {
		return false
	}
	for _, m := range markers {
		if m.confidence != atCursor && ansi.Alphanumeric(m.lead) == ansi.Alphanumeric(f.answered.lead) {
			return true
		}
	}
	return false
}
