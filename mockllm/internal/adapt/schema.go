package adapt

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"example.com/lab/mockllm/internal/neutral"
)

// A schema is read to this depth and this many properties, which ends one that refers to itself.
const maxDepth, maxFields = 3, 256

// field is a tool's parameters, or one property of them.
type field struct {
	// place is the names from the top down, joined by dots.
	place, name        string
	kind               string
	required, nullable bool
	// list means a list of values that are as the rest of the field says.
	list   bool
	schema neutral.Object
	fields []*field
	// declared means that the fields come from a mapping, and not from the schema.
	declared bool
}

type schemaReader struct {
	root neutral.Object
	left int
}

func readSchema(parameters json.RawMessage) *field {
	r := schemaReader{left: maxFields}
	_ = json.Unmarshal(parameters, &r.root) // a tool without a schema has no fields
	top := &field{}
	r.read(top, r.root, 0)
	return top
}

// plain follows a reference, and takes the first alternative that is not null.
func (r *schemaReader) plain(f *field, schema neutral.Object) neutral.Object {
	merged := neutral.Object{}
	for range maxDepth {
		maps.Copy(merged, schema)
		var next neutral.Object
		if ref, ok := schema["$ref"].(string); ok {
			next = r.root
			for _, key := range strings.Split(ref, "/")[1:] {
				next, _ = next[key].(neutral.Object)
			}
		}
		var options []any
		for _, key := range [...]string{"anyOf", "oneOf", "allOf"} {
			some, _ := schema[key].([]any)
			options = append(options, some...)
		}
		for _, option := range options {
			if option, _ := option.(neutral.Object); option["type"] == "null" {
				f.nullable = true
			} else if next == nil {
				next = option
			}
		}
		schema = next
	}
	if kinds, ok := merged["type"].([]any); ok {
		for _, kind := range slices.Backward(kinds) {
			if kind == "null" {
				f.nullable = true
			} else {
				merged["type"] = kind
			}
		}
	}
	return merged
}

func (r *schemaReader) read(f *field, schema neutral.Object, depth int) {
	f.schema = r.plain(f, schema)
	inner := f.schema
	f.list = inner["type"] == "array"
	if f.list {
		items, _ := inner["items"].(neutral.Object)
		inner = r.plain(&field{}, items)
	}
	f.kind, _ = inner["type"].(string)
	f.kind = strings.ToLower(f.kind)
	properties, _ := inner["properties"].(neutral.Object)
	required, _ := inner["required"].([]any)
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		r.left--
		if r.left < 0 || depth == maxDepth {
			return
		}
		child := &field{place: strings.TrimPrefix(f.place+"."+name, "."), name: name, required: slices.Contains(required, any(name))}
		property, _ := properties[name].(neutral.Object)
		r.read(child, property, depth+1)
		f.fields = append(f.fields, child)
	}
}

// leaves returns the properties that have none of their own, outer ones first.
func (f *field) leaves() []*field {
	var own, inner []*field
	for _, child := range f.fields {
		if len(child.fields) == 0 {
			own = append(own, child)
		}
		inner = append(inner, child.leaves()...)
	}
	return append(own, inner...)
}

// open reports whether the field is an object whose schema names no properties.
func (f *field) open() bool { return f.kind == "object" && len(f.fields) == 0 }

// declare adds a text at a place, if that lies in an object that was open.
func (f *field) declare(place string) {
	outer, name, _ := strings.Cut(place, ".")
	for _, child := range f.fields {
		if child.name == outer && name != "" && (child.open() || child.declared) {
			child.fields, child.declared = append(child.fields, &field{place: place, name: name}), true
		}
	}
}

func (f *field) choices() []any {
	if only, ok := f.schema["const"]; ok {
		return []any{only}
	}
	choices, _ := f.schema["enum"].([]any)
	return choices
}

// takesText reports whether the field can hold any text.
func (f *field) takesText() bool {
	return (f.kind == "string" || f.kind == "str" || f.kind == "") && len(f.choices()) == 0
}

// needed reports whether a call must say something of its own here.
func (f *field) needed() bool {
	_, hasDefault := f.schema["default"]
	return f.required && !f.nullable && !hasDefault
}

// object fills the field's properties from values, which are by place, and
// reports whether it used any.
func (f *field) object(values map[string]any) (object neutral.Object, given bool) {
	object = neutral.Object{}
	for _, child := range f.fields {
		inner, childGiven := child.fill(values)
		given = given || childGiven
		if childGiven || child.required {
			object[child.name] = inner
		}
	}
	return object, given
}

// fill returns the field's value in values, or else one that does not get in the call's way.
func (f *field) fill(values map[string]any) (value any, given bool) {
	value, given = values[f.place]
	if given {
		return f.hold(value), true
	}
	object, given := f.object(values)
	fallback, hasDefault := f.schema["default"]
	switch {
	case given:
		return f.hold(object), true
	case hasDefault:
		return fallback, false
	case f.nullable:
		return nil, false
	case f.list:
		return []any{}, false
	case f.kind == "object":
		return object, false
	}
	return f.harmless(), false
}

func (f *field) hold(value any) any {
	_, isList := value.([]any)
	switch {
	case !f.list || isList:
		return value
	case slices.Contains([]string{"command", "cmd", "argv", "args"}, squeeze(f.name)):
		return []any{"bash", "-c", value}
	}
	return []any{value}
}

// harmless is a value for a required field that the script says nothing about.
func (f *field) harmless() any {
	name := words(f.name)
	named := func(some string) bool {
		return slices.ContainsFunc(strings.Fields(some), func(word string) bool { return slices.Contains(name, word) })
	}
	if choices := f.choices(); len(choices) > 0 {
		if whole := choose(choices, strings.Fields("overwrite write w bash")); whole != nil {
			return whole
		}
		return choices[0]
	}
	switch {
	case f.kind == "boolean":
		return named("overwrite create entire whole success")
	case f.kind == "integer" || f.kind == "number":
		return f.number(named)
	case named("cwd dir directory workdir folder"):
		return "."
	case named("encoding"):
		return "utf-8"
	case named("mode"):
		return "w"
	case named("old search find original"):
		return ""
	}
	return "Part of the task"
}

func (f *field) number(named func(string) bool) float64 {
	n := 1.0
	description, _ := f.schema["description"].(string)
	switch {
	case named("timeout") && (named("ms millis milliseconds") || slices.Contains(words(description), "ms") || strings.Contains(description, "illisec")):
		n = 60000
	case named("timeout"):
		n = 60
	case named("offset"):
		n = 0
	case named("limit max end last length lines"):
		n = 2000
	}
	if least, ok := f.schema["minimum"].(float64); ok {
		n = max(n, least)
	}
	if most, ok := f.schema["maximum"].(float64); ok {
		n = min(n, most)
	}
	return n
}

// choose returns the choice that is the first of the wanted words, or nil.
func choose(choices []any, wanted []string) any {
	for _, word := range wanted {
		for _, choice := range choices {
			if text, ok := choice.(string); ok && squeeze(text) == word {
				return choice
			}
		}
	}
	return nil
}
