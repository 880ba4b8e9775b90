package grader

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/lab/labs"
)

func (s span) json(e *labs.ExpectJSON) *failure {
	stdout := strings.TrimSpace(s.printed(stdoutOf))
	line := stdout[strings.LastIndexByte(stdout, '\n')+1:]
	var value any
	if json.Unmarshal([]byte(line), &value) != nil {
		f := &failure{reason: "The last line on stdout is not JSON.", expected: "one line of JSON", actual: stdout, cause: "no JSON"}
		if stdout == "" {
			f.reason, f.actual = s.subject()+" printed nothing on stdout, where a line of JSON belongs.", s.ending()
		} else if json.Valid([]byte(stdout)) {
			f.reason = "The JSON on stdout is spread over several lines, and must be on one."
		}
		return f
	}
	if e.Equals != nil && compact(e.Equals) != compact(value) {
		return &failure{reason: "The JSON on stdout is not what was expected.", expected: compact(e.Equals), actual: line, cause: "JSON differs"}
	}
	o := object{name: "the JSON on stdout", class: "JSON", shown: line}
	o.members, _ = value.(map[string]any)
	return cmp.Or(o.has(e.Has), o.sets(e.Sets), o.lengths(e.Lengths))
}

// object is a JSON object whose members are compared.
type object struct {
	name, class, shown string
	members            map[string]any
}

// member fails unless the member is there and ok.
func (o object) member(key, want string, ok func(any) bool) *failure {
	value, found := o.members[key]
	if found && ok(value) {
		return nil
	}
	f := &failure{
		reason:   fmt.Sprintf("In %s, %q is %s, and should be %s.", o.name, key, shorten(compact(value), maxQuote), shorten(want, maxQuote)),
		expected: fmt.Sprintf("%q: %s", key, want), actual: fmt.Sprintf("%q: %s", key, compact(value)), cause: o.class + " member differs",
	}
	if !found {
		f.reason = fmt.Sprintf("There is no %q in %s; it should be %s.", key, o.name, shorten(want, maxQuote))
		f.actual, f.cause = o.shown, o.class+" member missing"
	}
	return f
}

func (o object) has(want map[string]any) *failure {
	return firstByKey(want, func(key string, value any) *failure {
		return o.member(key, compact(value), func(got any) bool { return compact(got) == compact(value) })
	})
}

func (o object) sets(want map[string][]any) *failure {
	return firstByKey(want, func(key string, items []any) *failure {
		described := compact(append([]any{}, items...))
		if len(items) > 1 {
			described += " in any order"
		}
		return o.member(key, described, func(got any) bool {
			list, ok := got.([]any)
			return ok && slices.Equal(asSet(list), asSet(items))
		})
	})
}

func (o object) lengths(want map[string]int) *failure {
	return firstByKey(want, func(key string, length int) *failure {
		return o.member(key, "a list with "+plural(length, "item"), func(got any) bool {
			list, ok := got.([]any)
			return ok && len(list) == length
		})
	})
}

// firstByKey returns the first failure in the order of the keys.
func firstByKey[V any](m map[string]V, try func(string, V) *failure) *failure {
	for _, key := range slices.Sorted(maps.Keys(m)) {
		if f := try(key, m[key]); f != nil {
			return f
		}
	}
	return nil
}

func asSet(items []any) []string {
	set := make([]string, len(items))
	for i, item := range items {
		set[i] = compact(item)
	}
	slices.Sort(set)
	return slices.Compact(set)
}

// compact writes v as JSON that is the same for equal values: keys are sorted,
// and 2.0 is 2.
func compact(v any) string {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v); err != nil {
		return err.Error()
	}
	return strings.TrimSuffix(out.String(), "\n")
}
