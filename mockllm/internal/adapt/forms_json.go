package adapt

// This file reads the JSON examples in a prompt. They are seldom valid, with their
// "..." and their comments, so no JSON parser takes them.

import (
	"regexp"
	"slices"
	"strings"
)

// example is a JSON object in a prompt.
type example struct {
	// before and after are the tag, the fence or the word that stands around it.
	before, after string
	members       []member
}

// member is a key, and its value as it is written.
type member struct{ key, value string }

func (m member) text() string { return strings.Trim(m.value, `"`) }

var (
	toolKeys     = strings.Fields("tool toolname function functionname name action command")
	argumentKeys = strings.Fields("args arguments input parameters params toolinput toolargs actioninput inputs")
	replyKeys    = strings.Fields("finalanswer answer final content message response summary result text output")
	endingWords  = strings.Fields("final finalanswer finish done output answer complete result respond")
)

// examplesIn returns a prompt's outermost objects.
func examplesIn(prompt string) []example {
	const most, reach = 60, 40
	lead := regexp.MustCompile("(?:<(\\w+)>\\s*|```\\w*\\s*|\\b[A-Z_]{4,}: *)$")
	var found []example
	for at := 0; at < len(prompt) && len(found) < most; at++ {
		if prompt[at] != '{' {
			continue
		}
		end := at + valueLength(prompt[at:])
		e := example{members: membersOf(prompt[at:end])}
		if m := lead.FindStringSubmatch(prompt[max(0, at-reach):at]); m != nil {
			e.before = m[0]
			switch {
			case m[1] != "":
				e.after = "</" + m[1] + ">"
			case strings.HasPrefix(m[0], "`"):
				e.after = "\n```"
			}
		}
		if len(e.members) > 0 {
			found, at = append(found, e), end-1
		}
	}
	return found
}

// valueLength returns how much of text is its first value: up to a comma, or through its closing bracket.
func valueLength(text string) int {
	const longest = 2000
	depth, inString := 0, false
	for i := 0; i < min(len(text), longest); i++ {
		c := text[i]
		switch {
		case inString && c == '\\':
			i++
		case c == '"':
			inString = !inString
			if !inString && depth == 0 {
				return i + 1
			}
		case inString:
		case c == '{' || c == '[':
			depth++
		case (c == '}' || c == ']') && depth == 1:
			return i + 1
		case c == '}' || c == ']' || c == ',' || c == '\n':
			if depth == 0 {
				return i
			}
			if c == '}' || c == ']' {
				depth--
			}
		}
	}
	return 0
}

func membersOf(object string) []member {
	key := regexp.MustCompile(`"(\w+)"\s*:\s*`)
	// A union, such as "plan" | "action", is read as the one string "plan|action".
	alternatives := regexp.MustCompile(`^(?: *\| *"?\w+"?)+`)
	var members []member
	for at := key.FindStringSubmatchIndex(object); at != nil; at = key.FindStringSubmatchIndex(object) {
		end := at[1] + valueLength(object[at[1]:])
		m := member{object[at[2]:at[3]], object[at[1]:end]}
		others := alternatives.FindString(object[end:])
		if others != "" && isString(m) {
			m.value = `"` + m.text() + strings.NewReplacer(`"`, "", " ", "").Replace(others) + `"`
		}
		members = append(members, m)
		object = object[end:]
	}
	return members
}

// find returns the index of the member with the earliest of these keys, or -1.
func find(members []member, keys []string, fits func(member) bool) int {
	for _, key := range keys {
		if i := slices.IndexFunc(members, func(m member) bool { return squeeze(m.key) == key && fits(m) }); i >= 0 {
			return i
		}
	}
	return -1
}

func isString(m member) bool { return strings.HasPrefix(m.value, `"`) }
func isAny(member) bool      { return true }

// written returns an object with the members that have a plain value, or a token.
func written(members []member) string {
	var pairs []string
	for _, m := range members {
		if m.value != "" {
			pairs = append(pairs, `"`+m.key+`": `+m.value)
		}
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}

// plain drops the members that are no short string or truth value, and takes from a
// list of choices, such as "plan | action", the one that is among the wanted words.
func plain(members []member, wanted []string) []member {
	const longest = 40
	members = slices.Clone(members)
	for i, m := range members {
		choices := strings.FieldsFunc(m.text(), func(r rune) bool { return strings.ContainsRune("|/ ", r) })
		chosen := slices.IndexFunc(choices, func(word string) bool { return slices.Contains(wanted, squeeze(word)) })
		switch {
		case m.value == "true" || m.value == "false" || m.value == "null":
		case !isString(m):
			members[i].value = ""
		case chosen >= 0 && strings.ContainsAny(m.value, "|/"):
			members[i].value = `"` + choices[chosen] + `"`
		case len(choices) > 1 && strings.Contains(m.value, "|") && !strings.Contains(m.value, " "):
			members[i].value = `"` + choices[0] + `"`
		case len(m.value) > longest || strings.ContainsAny(m.value, "{}\n"):
			members[i].value = `"Working"`
		}
	}
	return members
}

// callLike returns a call of a tool in the shape of an example's members, or "".
// bare says that a tool with one argument takes it as a string, in place of an object.
func callLike(members []member, t namedTool, bare bool) string {
	name := find(members, toolKeys, isString)
	arguments := find(members, argumentKeys, isAny)
	call := plain(members, strings.Fields("action tool toolcall call"))
	for i, m := range members {
		if arguments >= 0 && name >= 0 || isString(m) || m.value == "" {
			continue
		}
		if inner := callLike(membersOf(m.value), t, bare); inner != "" {
			call[i].value = inner
			if strings.HasPrefix(m.value, "[") {
				call[i].value = "[" + inner + "]"
			}
			return written(call)
		}
	}
	if name < 0 {
		return ""
	}
	call[name].value = `"` + t.name + `"`
	switch {
	case arguments < 0:
		call = slices.DeleteFunc(call, func(m member) bool {
			return m.key != members[name].key && !slices.Contains([]string{"type", "step", "thought"}, m.key)
		})
		for _, argument := range t.arguments {
			call = append(call, member{argument, asJSON(argument)})
		}
	case bare && len(t.arguments) == 1:
		call[arguments].value = asJSON(t.arguments[0])
	default:
		call[arguments].value = argumentsToken
	}
	return written(call)
}

// jsonNotations returns one for each example of a call. Those that name a real tool come first.
func jsonNotations(prompt string) []notation {
	var concrete, general []notation
	for _, e := range examplesIn(prompt) {
		if find(e.members, []string{"description"}, isAny) >= 0 {
			continue // it defines a tool
		}
		arguments := find(e.members, argumentKeys, isAny)
		bare := arguments >= 0 && isString(e.members[arguments])
		write := func(t namedTool) string {
			if call := callLike(e.members, t, bare); call != "" {
				return e.before + call + e.after
			}
			return ""
		}
		name := find(e.members, toolKeys, isString)
		switch {
		case name >= 0 && slices.Contains(endingWords, squeeze(e.members[name].text())):
		case name >= 0 && strings.Count(prompt, e.members[name].text()) > 1:
			concrete = append(concrete, write)
		default:
			general = append(general, write)
		}
	}
	return append(concrete, general...)
}

// jsonLastReplies returns the examples that end the work, with a token for their text.
func jsonLastReplies(prompt string) []string {
	var forms []string
	for _, e := range examplesIn(prompt) {
		members := plain(e.members, endingWords)
		ends := slices.ContainsFunc(members, func(m member) bool {
			return slices.Contains(endingWords, squeeze(m.text())) || len(members) <= 2 && slices.Contains(endingWords, squeeze(m.key))
		})
		if !ends {
			continue
		}
		text, arguments := find(members, replyKeys, isString), find(members, argumentKeys, isAny)
		switch {
		case text >= 0:
			members[text].value = asJSON("text")
		case arguments >= 0:
			key := "text"
			if inner := membersOf(e.members[arguments].value); len(inner) > 0 {
				key = inner[0].key
			}
			members[arguments].value = written([]member{{key, asJSON("text")}})
		default:
			continue
		}
		forms = append(forms, e.before+written(members)+e.after)
	}
	return forms
}
