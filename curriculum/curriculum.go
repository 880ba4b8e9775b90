// Package curriculum holds the bundled course: the lessons, lab files,
// starters, solutions and wrong answers.
package curriculum

import (
	"embed"
	"io/fs"
)

//go:embed all:[0-9]* all:shared
var course embed.FS

// FS returns the course. Each lab is a folder named NN-slug, and shared holds
// the code that several labs have in common.
func FS() fs.FS { return course }
