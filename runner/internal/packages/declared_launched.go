package packages

import (
	"slices"
	"strings"

	"example.com/lab/grader"
	"example.com/lab/internal/base/language"
	"example.com/lab/internal/base/msg"
	"example.com/lab/internal/base/startup"
	"example.com/lab/labs"
	"example.com/lab/runner/internal/packages/index"
)

// launched is a package that the program starts with npx or the like.
type launched struct {
	File string `json:"file"`
	Spec string `json:"spec"`
}

// collectLaunched returns, by language, the launched packages that the lab allows and does not give.
// One that it does not allow is a gap: its author has declared nothing, and so broken no rule.
func (c *collector) collectLaunched(lab *labs.Lab, files []labs.File) map[*language.Language][]launched {
	byPath := language.Files{}
	for _, f := range files {
		byPath[f.Path] = f.Data
	}
	found := map[*language.Language][]launched{}
	for _, launch := range startup.Launches(byPath, c.entry) {
		names := func(spec string) bool { return index.Normalize(nameIn(spec)) == index.Normalize(launch.Name) }
		switch {
		case slices.ContainsFunc(lab.Install[launch.Language.Name], names):
		case lab.Packages.Any || slices.ContainsFunc(lab.Packages.Names, names):
			found[launch.Language] = append(found[launch.Language], launched{launch.File, launch.Spec})
		default:
			why := msg.New("launcher.not-allowed", "file", launch.File, "name", excerpt(launch.Name))
			c.Gaps = append(c.Gaps, grader.Gap{Name: launch.Name, Why: why, Launched: true})
		}
	}
	return found
}

// nameIn returns a package's name without its extras and versions.
func nameIn(spec string) string {
	for i, r := range spec {
		if i > 0 && strings.ContainsRune("@[=<>~!; ", r) {
			return spec[:i]
		}
	}
	return spec
}

// gap is [report.gap], but marks a package that the program starts.
func (in *installer) gap(name string, why msg.Message) {
	var all []launched
	if in.declared.Python != nil {
		all = append(all, in.declared.Python.Launched...)
	}
	if in.declared.Node != nil {
		all = append(all, in.declared.Node.Launched...)
	}
	isLaunched := slices.ContainsFunc(all, func(l launched) bool { return index.Normalize(nameIn(l.Spec)) == index.Normalize(name) })
	in.Gaps = append(in.Gaps, grader.Gap{Name: name, Why: why, Launched: isLaunched})
}
