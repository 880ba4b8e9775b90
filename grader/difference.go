package grader

import (
	"fmt"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// maxAlike is the longest text that is searched for look-alikes.
const maxAlike = 64 << 10

// commonPrefix returns how many bytes of whole characters a and b share.
func commonPrefix(a, b string) int {
	n := 0
	for n < len(a) {
		_, size := utf8.DecodeRuneInString(a[n:])
		if !strings.HasPrefix(b[n:], a[n:n+size]) {
			break
		}
		n += size
	}
	return n
}

// alike is the same for texts that a reader would take for the same.
func alike(s string) string {
	if len(s) > maxAlike {
		return s
	}
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) || unicode.In(r, unicode.Cf, unicode.Cc):
			return -1
		case strings.ContainsRune("‘’‚", r):
			return '\''
		case strings.ContainsRune("“”„", r):
			return '"'
		case unicode.Is(unicode.Pd, r):
			return '-'
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(s))
}

// nearMiss names what keeps part from being in text, if a look-alike is there.
func nearMiss(part, text string) string {
	longest := sort.Search(len(part), func(n int) bool { return !strings.Contains(text, part[:n+1]) })
	_, after, _ := strings.Cut(text, part[:longest])
	rest := part[:longest] + after
	same := commonPrefix(part, rest)
	switch {
	case alike(part) == "":
		return ""
	case strings.HasPrefix(alike(rest), alike(part)), same > 0 && strings.HasPrefix(rest[same:], "\uFFFD"):
		return difference(part, rest, same)
	case strings.Contains(alike(text), alike(part)):
		return "letter case, spacing or the form of a character differs"
	}
	return ""
}

func position(text string, offset int) string {
	before := text[:offset]
	column := 1 + utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
	if !strings.Contains(strings.TrimRight(text, "\n"), "\n") && !strings.Contains(before, "\n") {
		return fmt.Sprintf("at character %d", column)
	}
	return fmt.Sprintf("in line %d, at character %d", 1+strings.Count(before, "\n"), column)
}

// difference names how actual departs from expected after same bytes.
func difference(expected, actual string, same int) string {
	want, got := expected[same:], actual[same:]
	atLineEnd := func(s string) bool { return s == "" || s[0] == '\n' }
	wantRune, _ := utf8.DecodeRuneInString(want)
	gotRune, _ := utf8.DecodeRuneInString(got)
	decomposed := func(s string, composed rune) bool {
		parts := norm.NFD.String(string(composed))
		return parts != string(composed) && strings.HasPrefix(s, parts)
	}
	switch {
	case atLineEnd(want) && got != "" && (got[0] == ' ' || got[0] == '\t') && atLineEnd(strings.TrimLeft(got, " \t")):
		return "it has a trailing space"
	case atLineEnd(want) && strings.HasPrefix(got, "\r"):
		return "the line ends in CRLF, as on Windows"
	case want == "":
		return "it goes on with " + describeRest(got)
	case got == "":
		return "it ends where " + describeRest(want) + " should follow"
	case decomposed(got, wantRune):
		return fmt.Sprintf("its %c is decomposed, a letter followed by a combining mark, where the single character %U belongs", wantRune, wantRune)
	case decomposed(want, gotRune):
		return fmt.Sprintf("its %c is the single character %U, where a letter followed by a combining mark belongs", gotRune, gotRune)
	}
	return fmt.Sprintf("it has %s where %s belongs", describeRune(gotRune), describeRune(wantRune))
}

func describeRest(s string) string {
	if r, size := utf8.DecodeRuneInString(s); size == len(s) {
		return describeRune(r)
	}
	return quote(s)
}

func describeRune(r rune) string {
	switch {
	case r == ' ':
		return "a space"
	case r == '"':
		return "a double quote"
	case r == '\t':
		return "a tab"
	case r == '\n':
		return "a newline"
	case r == '\r':
		return "a carriage return"
	case r == '\x1b':
		return "a terminal escape code, such as a colour"
	case r == '\u00a0':
		return "a no-break space (U+00A0)"
	case r == utf8.RuneError:
		return "a broken character"
	case r >= '！' && r <= '～':
		return fmt.Sprintf(`the full-width "%c" (%U)`, r, r)
	case !unicode.IsPrint(r):
		return fmt.Sprintf("the invisible character %U", r)
	case r > unicode.MaxASCII:
		return fmt.Sprintf(`"%c" (%U)`, r, r)
	}
	return quote(string(r))
}
