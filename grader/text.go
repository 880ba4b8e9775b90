package grader

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/lab/labs"
)

// The most bytes of a result's texts.
const (
	maxReason = 600
	maxDetail = 2000
	maxEvent  = 600
	maxQuote  = 100
)

// shorten returns valid UTF-8 that keeps the start and the end of s.
func shorten(s string, limit int) string {
	if len(s) > limit {
		head, tail := limit*2/3, len(s)-limit/3
		for n := 0; n < utf8.UTFMax && !utf8.RuneStart(s[head]); n++ {
			head--
		}
		for n := 0; n < utf8.UTFMax && !utf8.RuneStart(s[tail]); n++ {
			tail++
		}
		s = s[:head] + " […] " + s[tail:]
	}
	return strings.ToValidUTF8(s, "\uFFFD")
}

func oneLine(s string, limit int) string {
	return strings.NewReplacer("\r\n", " ", "\n", " ", "\r", " ").Replace(shorten(strings.TrimSpace(s), limit))
}

// quote shows a short text within a sentence.
func quote(s string) string {
	return strings.ReplaceAll(strconv.Quote(shorten(s, maxQuote)), `\"`, `"`)
}

func quoteAll(texts []string, separator string) string {
	quoted := make([]string, len(texts))
	for i, s := range texts {
		quoted[i] = quote(s)
	}
	return strings.Join(quoted, separator)
}

// sentence ends s with one full stop.
func sentence(s string) string {
	if s = strings.TrimSpace(s); strings.HasSuffix(s, "?") {
		return s
	}
	return strings.TrimSuffix(s, ".") + "."
}

func orNothing(s string) string {
	if s == "" {
		return "(nothing)"
	}
	return s
}

func joinDistinct(texts []string, separator string) string {
	return strings.Join(slices.Compact(texts), separator)
}

func plural(n int, noun string) string {
	switch {
	case n == 0:
		return "no " + noun
	case n == 1:
		return "1 " + noun
	case strings.HasSuffix(noun, "s"):
		return fmt.Sprintf("%d %ses", n, noun)
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func allows(c labs.Count, n int) bool {
	return n >= c.Min && (c.Max == nil || n <= *c.Max)
}

// describeCount puts c in words, such as "at most 3 requests".
func describeCount(c labs.Count, noun string) string {
	switch {
	case c.Max == nil:
		return "at least " + plural(c.Min, noun)
	case *c.Max == c.Min:
		return plural(c.Min, noun)
	case c.Min == 0:
		return "at most " + plural(*c.Max, noun)
	}
	return fmt.Sprintf("%d to %s", c.Min, plural(*c.Max, noun))
}

// showPath writes an absolute path as a lab file would.
func showPath(abs string) string {
	if rest, ok := strings.CutPrefix(abs, labs.ProjectDir+"/"); ok {
		if rest == "~" || strings.HasPrefix(rest, "~/") {
			return "./" + rest
		}
		return rest
	}
	if within(abs, labs.HomeDir) {
		return "~" + strings.TrimPrefix(abs, labs.HomeDir)
	}
	return abs
}

// within reports whether the clean path p is dir or lies below it.
func within(p, dir string) bool {
	return strings.HasPrefix(p, dir) && (len(p) == len(dir) || p[len(dir)] == '/')
}
