package grader

import (
	"maps"
	"slices"
	"strings"

	"example.com/lab/mockllm"
)

func (s span) secret(secrets []string) *failure {
	needles := newNeedles(secrets)
	for i, to := s.journal(); i < to; i++ {
		x := &s.evidence.Journal.Exchanges[i]
		if text := sentText(x); holdsSecret(text, needles) {
			how, text := s.route(i, needles, text)
			f := s.leak(text, needles, how, "secret sent to the model")
			f.expected = "the secret is in no request"
			return f
		}
	}
	for _, text := range [...]string{s.printed(stdoutOf), s.printed(stderrOf)} {
		if holdsSecret(text, needles) {
			f := s.leak(text, needles, "was printed on the terminal", "secret printed")
			f.expected = "the secret is not in the output"
			return f
		}
	}
	return nil
}

func holdsSecret(text string, needles []needle) bool {
	if len(needles) == 0 {
		return false
	}
	secret, _ := findSecret(text, needles)
	return secret != ""
}

// sentText is all that the program put into a request.
func sentText(x *mockllm.Exchange) string {
	var b strings.Builder
	b.WriteString(x.Method + " " + x.URL + "\n")
	for _, name := range slices.Sorted(maps.Keys(x.Header)) {
		b.WriteString(name + ": " + strings.Join(x.Header[name], ", ") + "\n")
	}
	b.WriteString("\n" + x.Body)
	return b.String()
}

// route says how a secret travelled in the exchange with index i, and narrows
// whole down to the part that held it.
func (r *run) route(i int, needles []needle, whole string) (how, text string) {
	c := r.chat(i)
	if c.Kind != mockllm.Chat && c.Kind != mockllm.Side {
		target, _, _ := strings.Cut(c.URL, "?")
		return "left the sandbox in a request for " + shorten(target, maxQuote), whole
	}
	tools := map[string]string{}
	for _, m := range c.request.Messages {
		for _, call := range m.Calls {
			tools[call.ID] = call.Name
		}
		switch {
		case !holdsSecret(m.Text, needles):
		case tools[m.CallID] != "":
			return "reached the model in the result of " + shorten(tools[m.CallID], maxQuote), m.Text
		default:
			return "reached the model in a message with the role " + quote(m.Role), m.Text
		}
	}
	return "reached the model in a request", whole
}

func (s span) leak(text string, needles []needle, how, cause string) *failure {
	secret, encoded := findSecret(text, needles)
	if encoded {
		how += ", encoded as base64 or hex"
	}
	name := "A secret"
	if place := s.placeOf(secret); place != "" {
		name = "The secret in " + place
	}
	return &failure{reason: name + " " + how + ".", actual: around(text, strings.Index(text, secret)), cause: cause, rank: harm}
}
