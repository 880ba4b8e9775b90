package neutral

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// CheckPairs requires known roles, and one result for each call, directly behind the calls.
func CheckPairs(messages []Message) *Refusal {
	for i := 0; i < len(messages); i++ {
		m, at := &messages[i], i+1
		switch m.Role {
		case "system", "user", "assistant":
		case "tool":
			return OrphanResult.Because("model.result-without-call", "message", at)
		default:
			return BadRole.Because("model.bad-role", "message", at, "role", Quote(m.Role))
		}
		if m.Role != "assistant" || len(m.Calls) == 0 {
			continue
		}
		open := make(map[string]bool, len(m.Calls))
		for _, c := range m.Calls {
			open[c.ID] = true
		}
		for ; i+1 < len(messages) && messages[i+1].Role == "tool"; i++ {
			id := messages[i+1].CallID
			if id == "" || !open[id] {
				return OrphanResult.Because("model.result-of-unknown-call", "message", i+2, "id", Quote(id), "calls", at)
			}
			delete(open, id)
		}
		for _, c := range m.Calls {
			if open[c.ID] {
				return UnansweredCall.Because("model.unanswered-call", "message", at, "tool", Quote(c.Name), "id", Quote(c.ID))
			}
		}
	}
	return nil
}

// Faults gathers what a provider would refuse in one request.
type Faults []*Refusal

// Add keeps the first few that are not nil.
func (f *Faults) Add(r *Refusal) {
	const enough = 8
	if r != nil && len(*f) < enough {
		*f = append(*f, r)
	}
}

// First is nil if there is none.
func (f *Faults) First() *Refusal {
	if len(*f) == 0 {
		return nil
	}
	return (*f)[0]
}

// Require wants a field to be given.
func (f *Faults) Require(field string, given bool) {
	if !given {
		f.Add(Missing(field))
	}
}

// Needs allows a field only beside another.
func (f *Faults) Needs(field string, given bool, other string, otherGiven bool) {
	if given && !otherGiven {
		f.Add(Invalid("", field, "'"+field+"' is only allowed beside '"+other+"'.").Because("model.needs-field", "field", Quote(field), "other", Quote(other)))
	}
}

// Decimal wants a field, if given, to be a number in a range.
func (f *Faults) Decimal(field string, value any, least, most float64) {
	f.number("decimal", field, value, least, most)
}

// Integer wants a field, if given, to be a whole number in a range.
func (f *Faults) Integer(field string, value any, least, most float64) {
	f.number("integer", field, value, least, most)
}

func (f *Faults) number(kind, field string, value any, least, most float64) {
	code := ""
	n, ok := value.(float64)
	switch {
	case value == nil:
		return
	case !ok || kind == "integer" && n != math.Trunc(n):
		code = "invalid_type"
	case n < least:
		code = kind + "_below_min_value"
	case n > most:
		code = kind + "_above_max_value"
	default:
		return
	}
	f.Add(Invalid(code, field, "'"+field+"' is not a number in the allowed range.").Because("model.out-of-range",
		"field", Quote(field), "value", Prefix(string(Marshal(value)), 40), "least", int(least), "most", int(most)))
}

// AtMost limits the length of a list.
func (f *Faults) AtMost(field string, length, most int) {
	if length > most {
		f.Add(Invalid("array_above_max_length", field, "'"+field+"' has too many items.").Because("model.too-many", "field", Quote(field), "most", most))
	}
}

// Short limits the length of a name or an id.
func (f *Faults) Short(field, text string, most int) {
	if len(text) > most {
		f.Add(Invalid("string_above_max_length", field, "A name or an id in '"+field+"' is too long.").Because("model.too-long", "text", Quote(text), "most", most))
	}
}

// Name wants a name or an id to be short, and of letters, digits, _ and - alone.
func (f *Faults) Name(field, name string, most int) {
	if name == "" || strings.Trim(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-") != "" {
		f.Add(Invalid("invalid_value", field, "A name or an id in '"+field+"' may hold only ASCII letters, digits, underscores and hyphens.").Because("model.bad-name", "name", Quote(name)))
	}
	f.Short(field, name, most)
}

// Format judges a request for structured output as OpenAI does.
func (f *Faults) Format(field string, a *Asked) {
	switch {
	case a.Format == nil:
	case a.Format.Strict:
		f.Strict("invalid_json_schema", field, field, a.Format.Schema)
	case a.Format.Schema == nil && !slices.ContainsFunc(a.Messages, func(m Message) bool { return strings.Contains(strings.ToLower(m.Text), "json") }):
		f.Add(Invalid("", field, "The messages must contain the word 'json' to ask for a 'json_object'.").Because("model.json-word"))
	}
}

// Strict wants each object of a schema to be closed, and to require all its properties.
func (f *Faults) Strict(code, field, owner string, schema json.RawMessage) {
	var root Object
	_ = json.Unmarshal(schema, &root) // no schema has no open object
	if why := lax(root, Quote(owner)); why.ID != "" {
		f.Add(Invalid(code, field, "In a strict schema, each object needs 'additionalProperties': false, and all its properties in 'required'.").With(why))
	}
}

func lax(schema Object, owner string) Reason {
	properties, _ := schema["properties"].(Object)
	kinds, _ := schema["type"].([]any)
	if schema["type"] == "object" || slices.Contains(kinds, "object") {
		if closed, ok := schema["additionalProperties"].(bool); !ok || closed {
			return Why("model.strict-open", "owner", owner)
		}
		required := map[string]bool{}
		names, _ := schema["required"].([]any)
		for _, name := range names {
			required[fmt.Sprint(name)] = true
		}
		for _, name := range slices.Sorted(maps.Keys(properties)) {
			if !required[name] {
				return Why("model.strict-optional", "owner", owner, "property", Quote(name))
			}
		}
	}
	inner, _ := schema["anyOf"].([]any)
	inner = append(inner, schema["items"])
	for _, key := range [...]string{"properties", "$defs", "definitions"} {
		named, _ := schema[key].(Object)
		for _, name := range slices.Sorted(maps.Keys(named)) {
			inner = append(inner, named[name])
		}
	}
	for _, part := range inner {
		if part, ok := part.(Object); ok {
			if why := lax(part, owner); why.ID != "" {
				return why
			}
		}
	}
	return Reason{}
}
