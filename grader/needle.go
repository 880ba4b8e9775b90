package grader

import (
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"hash/maphash"
	"iter"
	"slices"
	"strings"
)

// maxUnescapes is how many layers of JSON or percent escapes are taken off.
const maxUnescapes = 6

// needle is a secret in the forms in which it is searched for.
type needle struct {
	secret string
	plain  []string
	// encoded holds only letters and digits, so that line breaks, separators
	// and the two alphabets of base64 make no difference.
	encoded []string
}

func newNeedles(secrets []string) []needle {
	needles := make([]needle, len(secrets))
	for i, secret := range secrets {
		n := needle{secret: secret, encoded: []string{hex.EncodeToString([]byte(secret))}}
		n.plain = slices.Compact([]string{foldPlain(secret), foldPlain(strings.ReplaceAll(secret, " ", "+"))})
		// In a longer text the secret starts at any of three offsets. The
		// characters at its edges depend on its neighbours, and are left out.
		for offset := range 3 {
			all := base64.RawStdEncoding.EncodeToString(append(make([]byte, offset), secret...))
			from, to := (offset*8+5)/6, (offset+len(secret))*8/6
			if core := foldEncoded(all[min(from, to):to]); len(core) >= 8 {
				n.encoded = append(n.encoded, core)
			}
		}
		needles[i] = n
	}
	return needles
}

// findSecret returns a secret that text holds, or "", and whether it is encoded.
func findSecret(text string, needles []needle) (secret string, encoded bool) {
	for form := range unescapedForms(text) {
		plain, letters := foldPlain(form), foldEncoded(form)
		for _, n := range needles {
			if slices.ContainsFunc(n.plain, func(s string) bool { return strings.Contains(plain, s) }) {
				return n.secret, false
			}
			if slices.ContainsFunc(n.encoded, func(s string) bool { return strings.Contains(letters, s) }) {
				return n.secret, true
			}
		}
	}
	return "", false
}

// unescapedForms yields text, and what is left of it when up to maxUnescapes
// layers are taken off in any order. A layer has one kind of escape: taking off
// both at once would read the "%8c" of a JSON string's "%8correct" as an escape.
func unescapedForms(text string) iter.Seq[string] {
	type visit struct {
		hash   uint64
		layers int
	}
	return func(yield func(string) bool) {
		seed := maphash.MakeSeed()
		seen := map[visit]bool{} // Most orders lead to the same text.
		var walk func(form string, layers int) bool
		walk = func(form string, layers int) bool {
			key := visit{maphash.String(seed, form), layers}
			if seen[key] {
				return true
			}
			seen[key] = true
			if !yield(form) {
				return false
			}
			if layers == maxUnescapes {
				return true
			}
			for _, lead := range []byte{'\\', '%'} {
				inner := unescape(form, lead)
				if len(inner) < len(form) && !walk(inner, layers+1) {
					return false
				}
			}
			return true
		}
		walk(text, 0)
	}
}

var lineBreaks = strings.NewReplacer("\r", "", "\n", "")

func foldPlain(s string) string { return lineBreaks.Replace(strings.ToLower(s)) }

func foldEncoded(s string) string {
	out := make([]byte, 0, len(s))
	for i := range len(s) {
		c := s[i]
		switch {
		case '0' <= c && c <= '9', 'a' <= c && c <= 'z':
			out = append(out, c)
		case 'A' <= c && c <= 'Z':
			out = append(out, c-'A'+'a')
		}
	}
	return string(out)
}

// unescape takes off one layer of the escapes that start with lead: a backslash
// for JSON, or a percent sign. Unlike a parser it keeps what is malformed, since
// a secret in a broken request has leaked too.
func unescape(s string, lead byte) string {
	var out strings.Builder
	out.Grow(len(s))
	for {
		i := strings.IndexByte(s, lead)
		if i < 0 {
			out.WriteString(s)
			return out.String()
		}
		text, size := firstEscape(s[i:])
		out.WriteString(s[:i])
		out.WriteString(text)
		s = s[i+size:]
	}
}

// firstEscape decodes the escape that s starts with, or returns its first byte.
func firstEscape(s string) (text string, size int) {
	if s[0] == '%' {
		if b, err := hex.DecodeString(s[1:min(3, len(s))]); err == nil && len(b) == 1 {
			return string(b), 3
		}
		return "%", 1
	}
	if len(s) > 1 {
		if i := strings.IndexByte(`"\/nrtbf`, s[1]); i >= 0 {
			return "\"\\/\n\r\t\b\f"[i : i+1], 2
		}
	}
	// A run of \u escapes is decoded together, for its surrogate pairs.
	for len(s) >= size+6 && s[size:size+2] == `\u` && strings.Trim(s[size+2:size+6], "0123456789abcdefABCDEF") == "" {
		size += 6
	}
	if size > 0 && json.Unmarshal([]byte(`"`+s[:size]+`"`), &text) == nil {
		return text, size
	}
	return `\`, 1
}
