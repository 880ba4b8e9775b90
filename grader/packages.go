package grader

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"example.com/lab/internal/base/msg"
)

// Packages is what became of the packages that a submission declared.
type Packages struct {
	Versions
	// Given identifies those that the lab gives to everyone.
	Given string `json:"given,omitempty"`
	// Problems are the student's to fix. The program ran without what they name.
	Problems []msg.Message `json:"problems,omitempty"`
	// Missing means that one of the Problems is a package that the index lacks.
	Missing bool `json:"missing,omitempty"`
	// Gaps are not the student's doing. They cost nothing, and a check that failed
	// for one of them has the status Error.
	Gaps []Gap `json:"gaps,omitempty"`
	// Failure says why the program ran with no packages, if that is not the
	// student's doing. A check that it did not pass then has the status Error.
	// In stored records it may also hold "packages.conflict", "packages.no-fitting-wheel"
	// or "packages.bad-setting", so the catalogue keeps those.
	Failure *msg.Message `json:"failure,omitempty"`
	// Provisional means that the result may be better once the index has more.
	Provisional bool `json:"provisional,omitempty"`
}

// Gap is a package that was left out, or installed in another version than declared.
type Gap struct {
	// Name is "" if it is not known.
	Name string      `json:"name,omitempty"`
	Why  msg.Message `json:"why"`
	// Launched means that the program starts it, with npx or the like.
	Launched bool `json:"launched,omitempty"`
}

// Versions are exact, so that the same packages can be installed again.
type Versions struct {
	// Python has a name==version for each package.
	Python []string `json:"python,omitempty"`
	// PythonFolders are those of the submission that hold packages of its own.
	PythonFolders []string `json:"python_folders,omitempty"`
	// Node is a package-lock.json that names no registry.
	Node json.RawMessage `json:"node,omitempty"`
	// NodeRoot is the folder of the submission that holds the lock's workspaces.
	NodeRoot string `json:"node_root,omitempty"`
}

// Empty reports whether there are none.
func (v Versions) Empty() bool { return len(v.Python)+len(v.PythonFolders)+len(v.Node) == 0 }

// Failed reports whether there is a Failure. p may be nil.
func (p *Packages) Failed() bool { return p != nil && p.Failure != nil }

// Final reports whether evidence that was gathered with these packages may be
// used again, without a new fetch. p may be nil.
func (p *Packages) Final() bool {
	if p == nil {
		return true
	}
	// Earlier releases stored these for an index in trouble too, and for a limit of their own.
	unchecked := func(problem msg.Message) bool {
		return slices.Contains([]string{"packages.not-installed", "packages.too-many", "packages.file-too-large"}, problem.ID)
	}
	return !p.Failed() && !p.Provisional && !slices.ContainsFunc(p.Problems, unchecked)
}

// MayExplain reports whether a package that was not installed may be the cause of a result. p may be nil.
func (p *Packages) MayExplain(result *Result) bool {
	switch {
	case p == nil:
		return false
	case result.Score == nil:
		return slices.ContainsFunc(result.Checks, func(c CheckResult) bool { return c.ReasonID == "packages.no-verdict" && !p.Failed() })
	}
	lacksImport := func(c CheckResult) bool { return c.Messages.Cause.ID == "cause.missing-import" }
	return p.Missing && (*result.Score == 0 && result.Status != Passed || slices.ContainsFunc(result.Checks, lacksImport))
}

func (p *Packages) notes() []msg.Message {
	if p == nil {
		return nil
	}
	var notes []msg.Message
	if p.Failed() {
		notes = append(notes, *p.Failure)
	}
	notes = append(notes, p.Problems...)
	const shown = 5
	for _, gap := range p.Gaps[:min(len(p.Gaps), shown)] {
		notes = append(notes, gap.Why)
	}
	if len(p.Gaps) > shown {
		notes = append(notes, msg.New("packages.more-gaps", "count", len(p.Gaps)-shown))
	}
	return notes
}

// adjust corrects the verdict on a check that failed for what its program lacked.
func (p *Packages) adjust(result *CheckResult, f *failure, lang string) {
	if p == nil || f == nil {
		return
	}
	why := p.Failure
	if why == nil {
		why = p.gapBehind(f)
	}
	switch {
	case why != nil:
		result.Status, result.Score, result.Cases = Error, nil, nil
		result.setReason(msg.New("packages.no-verdict", "why", *why))
		result.hint().set(msg.Raw(""), lang)
	case len(p.Problems) > 0 && f.cause.ID == "cause.missing-import":
		result.hint().set(msg.Join(" ", p.Problems...), lang)
	}
}

// gapBehind returns the reason of a gap that may have caused a failure: the program
// complained of that package by name, could not import something, or lacked what a launched one may give.
func (p *Packages) gapBehind(f *failure) *msg.Message {
	if len(p.Gaps) == 0 {
		return nil
	}
	complaints := complaintsIn(f)
	for _, gap := range p.Gaps {
		if gap.Launched && f.mayLackAServer() || gap.isNamedIn(complaints) && (!gap.Launched || f.severity != harm) {
			return &gap.Why
		}
	}
	// A package's modules need not have its name.
	if f.cause.ID == "cause.missing-import" || strings.Contains(complaints, "No module named") || strings.Contains(complaints, "Cannot find module") {
		return &p.Gaps[0].Why
	}
	return nil
}

// mayLackAServer reports whether the program may have failed since a server of its tools did not start.
// That server's complaint often goes to a pipe.
func (f *failure) mayLackAServer() bool {
	if f.severity == harm {
		return false
	}
	causes := []string{"cause.tool-missing", "cause.never-called", "cause.crashed"}
	return slices.Contains(causes, f.cause.ID) || f.span.run != nil && f.span.offersNoTools()
}

func (s span) offersNoTools() bool {
	return !slices.ContainsFunc(s.chats(), func(c chat) bool { return len(c.request.Tools) > 0 })
}

// complaintsIn returns what the steps of a failed case printed as errors, or before they gave up.
func complaintsIn(f *failure) string {
	if f.span.run == nil {
		return ""
	}
	var text strings.Builder
	for _, step := range f.span.evidence.Steps {
		text.WriteString(step.Stderr + "\n")
		if step.Exit != 0 {
			text.WriteString(step.Stdout + "\n")
		}
	}
	return text.String()
}

// isNamedIn takes a dash and an underscore for the same, as Python's index does.
func (g Gap) isNamedIn(text string) bool {
	if g.Name == "" {
		return false
	}
	name := strings.ReplaceAll(regexp.QuoteMeta(g.Name), "-", "[-_./]")
	found, _ := regexp.MatchString(`(?i)(^|\W)`+name+`($|\W)`, text) // the name is quoted
	return found
}
