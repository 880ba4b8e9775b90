package intake

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/lab/labs"
)

// findEntry sets Entry, and checks that all that the lab asks for is there.
func (s *Submission) findEntry(lab *labs.Lab) error {
	names := lab.EntryNames()
	var found []string
	for _, f := range s.Files {
		if slices.Contains(names, f.Path) && (f.Path != lab.Entry || f.Executable) {
			found = append(found, f.Path)
		}
	}
	switch {
	case len(found) > 1:
		return invalidf("there is more than one entry: %s; keep one and rename or remove the rest", strings.Join(found, " and "))
	case len(found) == 1:
		s.Entry = found[0]
	case lab.Build != "":
		s.Entry = lab.Entry
	case lab.Entry != "":
		return invalidf("there is no entry: looked for %s; %s", strings.Join(names, ", "), s.instead(lab.Entry, names))
	}
	for _, name := range lab.HandIn {
		if !slices.ContainsFunc(s.Files, func(f labs.File) bool { return f.Path == name }) {
			stem := strings.TrimSuffix(path.Base(name), path.Ext(name))
			return invalidf("%s must be handed in; %s", name, s.instead(stem, []string{name}))
		}
	}
	return nil
}

// instead says what is there in place of one of the wanted files.
func (s *Submission) instead(stem string, wanted []string) string {
	var all, similar []string
	for _, f := range s.Files {
		base := strings.ToLower(path.Base(f.Path))
		for _, name := range wanted {
			switch lower := strings.ToLower(path.Base(name)); {
			case f.Path == name:
				return fmt.Sprintf("found %q, but %s", f.Path, whyNotRunnable(f.Data))
			case base == lower && path.Base(f.Path) != path.Base(name):
				return fmt.Sprintf("found %q, but letter case matters: rename it to %s", f.Path, name)
			case base == lower+".txt" && path.Ext(name) != "":
				return fmt.Sprintf("found %q: rename it to %s (Windows may hide the .txt)", f.Path, name)
			}
		}
		if ext := path.Ext(base); ext == ".rar" || ext == ".7z" {
			return fmt.Sprintf("found %q, but only zip, tar and tar.gz archives are opened", f.Path)
		}
		if strings.HasPrefix(base, strings.ToLower(stem)) {
			similar = append(similar, f.Path)
		} else {
			all = append(all, f.Path)
		}
	}
	return "found " + quoted(append(similar, all...))
}

func whyNotRunnable(data []byte) string {
	const rebuild = "; build it for Linux (with Go: GOOS=linux CGO_ENABLED=0 go build)"
	switch {
	case bytes.HasPrefix(data, []byte("MZ")):
		return "it is a Windows program" + rebuild
	case bytes.HasPrefix(data, []byte("\xcf\xfa\xed\xfe")), bytes.HasPrefix(data, []byte("\xca\xfe\xba\xbe")):
		return "it is a macOS program" + rebuild
	}
	return "it is neither a Linux executable nor a script that starts with #!"
}
