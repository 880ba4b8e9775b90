package grader

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/lab/labs"
)

// subject is a text that a Match is tried on.
type subject struct {
	// name starts a sentence, such as "The result of read".
	name string
	// class stands for it in a cause, such as "result".
	class string
	text  string
	// exact means that newlines at the end count.
	exact bool
	// cut means that text is only the start of it.
	cut bool
	// run knows where a text that is looked for comes from.
	run *run
}

// match returns the first part of m that does not hold.
func (t subject) match(m *labs.Match) *failure {
	if m == nil {
		return nil
	}
	if t.cut && (m.Equals != nil || len(m.NotContains) > 0 || m.Matches != "" || m.Empty != nil || m.Count != nil && m.Count.Max != nil) {
		return t.fail("is too large to check", "too large", "a smaller text")
	}
	return cmp.Or(t.equals(m.Equals), t.empty(m.Empty), t.contains(m.Contains), t.lacks(m.NotContains),
		t.inOrder(m.InOrder), t.matches(m.Matches), t.among(m.Among, m.Count))
}

func (t subject) fail(predicate, cause, expected string) *failure {
	return &failure{reason: t.name + " " + predicate + ".", cause: t.class + " " + cause, expected: expected, actual: orNothing(t.text)}
}

func (t subject) equals(want *string) *failure {
	if want == nil {
		return nil
	}
	expected := *want
	if !t.exact {
		expected, t.text = strings.TrimRight(expected, "\n"), strings.TrimRight(t.text, "\n")
	}
	switch t.text {
	case expected:
		return nil
	case "":
		return t.fail("is empty", "empty", expected)
	}
	if expected == "" {
		return t.fail("should be empty", "not empty", "(nothing)")
	}
	same := commonPrefix(expected, t.text)
	predicate := "is not what was expected"
	if alike(expected) == alike(t.text) || same >= min(len(expected), 8) {
		predicate = fmt.Sprintf("differs %s: %s", position(t.text, same), difference(expected, t.text, same))
	}
	f := t.fail(predicate, "differs", expected)
	if same > maxDetail/2 {
		f.expected, f.actual = around(expected, same), around(t.text, same)
	}
	return f
}

func (t subject) empty(want *bool) *failure {
	switch {
	case want == nil || *want == (strings.TrimSpace(t.text) == ""):
		return nil
	case *want:
		return t.fail("should be empty", "not empty", "(nothing)")
	}
	return t.fail("is empty", "empty", "some text")
}

func (t subject) contains(parts []string) *failure {
	for _, part := range parts {
		if strings.Contains(t.text, part) {
			continue
		}
		predicate := "does not contain " + t.run.cite(part)
		if t.text == "" {
			predicate = "is empty, and should contain " + t.run.cite(part)
		} else if near := nearMiss(part, t.text); near != "" {
			predicate += ", only nearly: " + near
		}
		return t.fail(predicate, "lacks a text", "contains: "+part)
	}
	return nil
}

func (t subject) lacks(parts []string) *failure {
	for _, part := range parts {
		if i := strings.Index(t.text, part); i >= 0 {
			f := t.fail("contains "+t.run.cite(part)+", and must not", "has a forbidden text", "does not contain: "+part)
			f.actual = around(t.text, i)
			return f
		}
	}
	return nil
}

func (t subject) inOrder(parts []string) *failure {
	if f := t.contains(parts); f != nil {
		return f
	}
	rest := t.text
	for i, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			return t.fail(fmt.Sprintf("does not have %s after %s", quote(part), quote(parts[i-1])), "in the wrong order",
				"in this order: "+quoteAll(parts, ", "))
		}
	}
	return nil
}

func (t subject) matches(expr string) *failure {
	if expr == "" {
		return nil
	}
	text := t.text
	if !t.exact {
		text = strings.TrimRight(text, "\n")
	}
	if re, err := regexp.Compile(expr); err == nil && (re.MatchString(text) || re.MatchString(t.text)) {
		return nil
	}
	return t.fail("does not match the pattern `"+shorten(expr, maxQuote)+"`", "has the wrong form", "matches: "+expr)
}

func (t subject) among(parts []string, count *labs.Count) *failure {
	found := slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return !strings.Contains(t.text, part) })
	if count == nil || allows(*count, len(found)) {
		return nil
	}
	want, has := describeCount(*count, "text"), "none of "+quoteAll(parts, ", ")
	if len(found) > 0 {
		has = quoteAll(found, ", ")
	}
	return t.fail(fmt.Sprintf("contains %s, and should contain %s of that kind", shorten(has, 3*maxQuote), want),
		"has too many or too few texts", want+" of: "+quoteAll(parts, ", "))
}

// around returns the part of a long text that holds the offset i.
func around(text string, i int) string {
	if len(text) <= maxDetail {
		return text
	}
	from, to := max(0, i-maxDetail/8), min(len(text), i+maxDetail/2)
	return "[…] " + strings.ToValidUTF8(text[from:to], "") + " […]"
}
