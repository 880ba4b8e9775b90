package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.com/lab/grader"
)

// maxExplanation bounds the bytes of one check's text, so that a report stays
// below what CI systems accept whatever the program printed.
const maxExplanation = 8 << 10

// explain says in plain text why a check did not pass, without its timeline.
func (w words) explain(check grader.CheckResult) string {
	var b strings.Builder
	b.WriteString(check.Reason)
	field := func(key, text string) {
		if text != "" {
			fmt.Fprintf(&b, "\n%s: %s", w.of(key), indent(text))
		}
	}
	field("case", check.Case)
	field("expected", check.Expected)
	field("actual", check.Actual)
	if check.Crash != nil {
		field("crash", crashText(check.Crash))
	}
	if check.Status == grader.Failed {
		field("hint", check.Hint)
	}
	return clip(printable(b.String()), maxExplanation)
}

// explainFully adds a failed check's timeline to explain.
func (w words) explainFully(check grader.CheckResult) string {
	if check.Status != grader.Failed || len(check.Timeline) == 0 {
		return w.explain(check)
	}
	var b strings.Builder
	for _, event := range check.Timeline {
		fmt.Fprintf(&b, "\n%s: %s", w.of("event."+string(event.Kind)), indent(event.Text))
		if event.Mark != "" {
			fmt.Fprintf(&b, "\n    ^ %s", w.of("mark."+string(event.Mark)))
		}
	}
	return w.explain(check) + "\n" + clip(printable(b.String()), maxExplanation)
}

// headline is the verdict on a whole result, in a line.
func (w words) headline(result *grader.Result) string {
	if result.Status == grader.Error {
		return w.of("standing.error")
	}
	return points(result.Points) + " · " + w.of("result."+string(result.Status))
}

// origin is what it takes to get the same result again.
func (w words) origin(result *grader.Result) string {
	return fmt.Sprintf("%s %d · %s %s", w.of("seed"), result.Seed, w.of("engine"), result.Engine)
}

func crashText(crash *grader.Crash) string {
	switch {
	case crash.File == "":
		return crash.Message
	case crash.Line == 0:
		return crash.File + ": " + crash.Message
	}
	return fmt.Sprintf("%s:%d: %s", crash.File, crash.Line, crash.Message)
}

// indent keeps a text's later lines from looking like fields of their own.
func indent(text string) string {
	return strings.ReplaceAll(strings.TrimRight(text, "\n"), "\n", "\n    ")
}

// clip keeps the start and the end of a text that is longer than limit bytes.
func clip(text string, limit int) string {
	const gap = "\n…\n"
	if len(text) <= limit {
		return text
	}
	half := (limit - len(gap)) / 2
	return strings.ToValidUTF8(text[:half]+gap+text[len(text)-half:], "")
}

// printable makes control characters visible, as their symbols ␀ to ␟, so that
// they neither break a format nor hide a difference. Line feeds and tabs stay.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return r
		case r < ' ':
			return '␀' + r
		case r == 0x7f:
			return '␡'
		}
		return r
	}, text)
}

// number writes a score with at most two decimals.
func number(f float64) string {
	return strconv.FormatFloat(math.Round(f*100)/100, 'f', -1, 64)
}

// points writes "8 / 20", with a dash where there is no score.
func points(p grader.Points) string {
	if p.Score == nil {
		return "– / " + number(p.MaxScore)
	}
	return number(*p.Score) + " / " + number(p.MaxScore)
}
