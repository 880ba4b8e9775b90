package intake

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/lab/internal/base/msg"
)

// restoreNames takes a course system's suffix off a name if the lab or the
// student's own code expects the result and no other file has it.
func (a *assembly) restoreNames(items []item, parts []Part, own []string) error {
	expected := slices.Concat(landmarks(a.lab), askedFor(a.lab), settings(), own)
	isExpected := func(name string) bool {
		return slices.ContainsFunc(expected, func(p string) bool { return path.Base(p) == name })
	}
	was := map[string]string{}
	for _, part := range parts {
		was[part.As] = part.Was
	}
	for i, it := range items {
		name := was[it.path]
		if name == "" || name == it.path || isExpected(it.path) || strings.ContainsAny(name, `/\`) {
			continue
		}
		wanted := isExpected(name) || !isArchive(it) && ArchiveSuffix(name) != ""
		if !wanted && isSource(name) {
			var err error
			wanted, err = importedAs(items, name, it.path)
			if err != nil {
				return err
			}
		}
		switch {
		case !wanted:
		case slices.Contains(paths(items), name):
			a.note(msg.New("intake.kept-name", "name", strconv.Quote(it.path), "other", strconv.Quote(name)))
		default:
			items[i].path = name
			a.note(msg.New("intake.renamed", "from", strconv.Quote(it.path), "to", strconv.Quote(name)))
		}
	}
	return nil
}

// importedAs reports whether the sources among items import name, and never speak of actual.
func importedAs(items []item, name, actual string) (bool, error) {
	const mostFiles, mostBytes = 50, 1 << 20
	stem := func(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }
	imported := false
	for _, it := range items[:min(len(items), mostFiles)] {
		if !isSource(it.path) || it.size > mostBytes {
			continue
		}
		data, err := it.read()
		if err != nil {
			return false, err
		}
		text := string(data)
		if strings.Contains(text, stem(actual)) {
			return false, nil
		}
		for _, before := range []string{"/", "import ", "from "} {
			imported = imported || strings.Contains(text, before+stem(name))
		}
	}
	return imported, nil
}

// restoreFolders copies a file to where the lab has one of that name, since the
// course system drops folders. It also stays at the top, where the student may have had it.
func (a *assembly) restoreFolders(items []item, own []string) []item {
	expected := slices.Concat(askedFor(a.lab), own)
	for _, it := range items {
		places := slices.DeleteFunc(slices.Clone(expected), func(p string) bool { return path.Base(p) != it.path })
		slices.Sort(places)
		places = slices.Compact(places)
		if len(places) == 1 && places[0] != it.path {
			a.note(msg.New("intake.copied", "from", strconv.Quote(it.path), "to", strconv.Quote(places[0])))
			it.path = places[0]
			items = append(items, it)
		}
	}
	return items
}
