package startup

import (
	"maps"
	"slices"

	"example.com/lab/internal/base/language"
	"example.com/lab/internal/base/lazy"
)

// exampleSettings matches config.example.json and config.json.example.
var exampleSettings = lazy.Regexp(`(?i)^((?:.*/)?\.?\w*(?:config|settings|mcp)\w*)(?:[._-](?:example|sample|template)(\.\w+)|(\.\w+)\.(?:example|sample|template))$`)

// SettingsFromExamples returns the settings files that a submission has only an example
// of, by path. Its author has copied that example, and kept the copy out of the hand-in.
func SettingsFromExamples(files language.Files) language.Files {
	copies := language.Files{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		m := exampleSettings().FindStringSubmatch(name)
		if m != nil && !files.Has(m[1]+m[2]+m[3]) {
			copies[m[1]+m[2]+m[3]] = files[name]
		}
	}
	return copies
}
