package grader

import (
	"cmp"
	"slices"
	"strings"

	"example.com/lab/labs"
	"example.com/lab/mockllm"
)

func listMessages(messages []mockllm.Message) string {
	lines := make([]string, len(messages))
	for i, m := range messages {
		lines[i] = m.Role + ": " + oneLine(m.Text, 2*maxQuote)
		for _, call := range m.Calls {
			lines[i] += " [calls " + call.Name + "]"
		}
	}
	return orNothing(strings.Join(lines, "\n"))
}

func describeMessages(messages []labs.ExpectMessage) string {
	lines := make([]string, len(messages))
	for i, m := range messages {
		lines[i] = describeMessage(m)
	}
	return strings.Join(lines, "\n")
}

// describeMessage writes an expected message as listMessages does a sent one.
func describeMessage(want labs.ExpectMessage) string {
	role := cmp.Or(want.Role, "any role")
	if want.Text != nil && want.Text.Equals != nil {
		return role + ": " + *want.Text.Equals
	}
	return role + ": a text" + describeText(want.Text)
}

// describeText puts a Match in words that follow a noun.
func describeText(m *labs.Match) string {
	switch {
	case m == nil:
		return ""
	case m.Equals != nil:
		return " that says " + quote(*m.Equals)
	case len(m.Contains)+len(m.InOrder) > 0:
		return " that contains " + quoteAll(slices.Concat(m.Contains, m.InOrder), " and ")
	case len(m.NotContains) > 0:
		return " without " + quoteAll(m.NotContains, " or ")
	case m.Matches != "":
		return " that matches `" + m.Matches + "`"
	}
	return " as the lesson describes it"
}
