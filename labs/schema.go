package labs

import _ "embed" // for the schema

//go:embed lab.schema.json
var schema string

// Schema returns the JSON Schema of a lab file, for editors. [Load] is
// stricter: it also knows what the keys refer to.
func Schema() []byte { return []byte(schema) }
