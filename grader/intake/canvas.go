package intake

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// canvasFile is <name>[_LATE]_<user id>_<attachment id>_<file name>, taken apart.
type canvasFile struct {
	item
	student, id string
	late        bool
	attachment  uint64
	// file is empty for a text or a link that was typed in.
	file string
}

var (
	canvasTail = lazyRegexp(`^((?i:late)_)?(\d+)_(?:(\d+)_(.+)|text\.html|link\.html)$`)
	canvasAnon = lazyRegexp(`^((?i:late)_)?(anon_[0-9A-Za-z]{5})_(?:(\d+)_(.+)|text\.html|link\.html)$`)
	// canvasCopy is what Canvas adds to a name that the student has used before.
	canvasCopy = lazyRegexp(`^(.+?)(?:-\d+|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})+((?:\.\w+)*)$`)
)

func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// parseCanvas takes the shortest student's name that fits, unless only a
// longer one is followed by an enrolled id: team_2_4021_99017_a.js fits twice.
func (c *Class) parseCanvas(it item) (f canvasFile, ok bool) {
	if it.mode.IsDir() {
		return f, false
	}
	from := func(student string, m []string) canvasFile {
		attachment, _ := strconv.ParseUint(m[3], 10, 64) // zero for what was typed in
		return canvasFile{it, student, m[2], m[1] != "", attachment, m[4]}
	}
	if m := canvasAnon().FindStringSubmatch(it.path); m != nil {
		return from("", m), true
	}
	for i, char := range it.path {
		if char != '_' {
			continue
		}
		m := canvasTail().FindStringSubmatch(it.path[i+1:])
		if m != nil && c.opts.Enrolled(m[2]) {
			return from(it.path[:i], m), true
		}
		if m != nil && !ok {
			f, ok = from(it.path[:i], m), true
		}
	}
	return f, ok
}

// countCanvas counts the files that Canvas may have named. Files such as
// ann_2026_12_lab.zip and bob_2026_12_lab.zip only look so: two students share
// neither an id nor an attachment.
func (c *Class) countCanvas(top []item) int {
	n, clashes := 0, 0
	students := map[string]string{}
	for _, it := range top {
		f, ok := c.parseCanvas(it)
		if !ok {
			continue
		}
		n++
		if other, seen := students[f.id]; seen && other != f.student {
			clashes++
		}
		students[f.id] = f.student
	}
	if clashes*4 > n {
		return 0
	}
	return n
}

func (c *Class) scanCanvas(top []item) {
	own := sync.OnceValue(func() []string { return ownPaths(c.lab) })
	byID := map[string][]canvasFile{}
	for _, it := range top {
		if f, ok := c.parseCanvas(it); ok {
			byID[f.id] = append(byID[f.id], f)
		} else {
			c.stray(it)
		}
	}
	for id, files := range byID {
		slices.SortStableFunc(files, func(a, b canvasFile) int { return cmp.Compare(b.attachment, a.attachment) })
		c.add(&Upload{
			ID: id, Name: files[0].student, Source: files[0].path, Late: files[0].late,
			items: func() ([]item, []string, error) { return c.canvasItems(files, own()) },
		})
	}
}

// canvasItems gives one student's files, newest first, the names they had.
func (c *Class) canvasItems(files []canvasFile, own []string) ([]item, []string, error) {
	var items []item
	var repairs []string
	for _, f := range files {
		if f.file == "" {
			continue
		}
		if f.student != files[0].student {
			return nil, nil, invalidf("%q and %q have one Canvas id but two names", files[0].path, f.path)
		}
		named, err := renamed(f.item, f.file)
		if err != nil {
			return nil, nil, err
		}
		if slices.ContainsFunc(items, func(newer item) bool { return replaces(newer.path, named[0].path) }) {
			repairs = append(repairs, fmt.Sprintf("Left out the earlier upload %q.", f.path))
			continue
		}
		items = append(items, named[0])
	}
	if len(items) == 0 {
		return nil, nil, invalidf("only a text or a link was entered (%q), and no file was uploaded", files[0].path)
	}
	restored, err := restoreNames(items, slices.Concat(landmarks(c.lab), own))
	if err != nil {
		return nil, nil, err
	}
	items, placed := restoreFolders(items, slices.Concat(c.lab.HandIn, own))
	return items, slices.Concat(repairs, restored, placed), nil
}

// replaces reports whether a file is a later upload of an earlier one.
func replaces(newer, older string) bool {
	newer, older = strings.ToLower(newer), strings.ToLower(older)
	if newer == older {
		return true
	}
	a, b := withoutCopy(newer), withoutCopy(older)
	return archiveSuffix(a) != "" && a == b
}

func withoutCopy(name string) string { return canvasCopy().ReplaceAllString(name, "$1$2") }

// restoreNames takes Canvas's suffix off a name if the lab or the student's own
// code expects the result and no other file has it.
func restoreNames(items []item, expected []string) ([]string, error) {
	var repairs []string
	for i, it := range items {
		name := withoutCopy(it.path)
		isExpected := func(name string) bool {
			return slices.ContainsFunc(expected, func(p string) bool { return path.Base(p) == name })
		}
		if name == it.path || isExpected(it.path) {
			continue
		}
		wanted := isExpected(name) || archiveSuffix(it.path) == "" && archiveSuffix(name) != ""
		if !wanted && isSource(name) {
			var err error
			if wanted, err = importedAs(items, name, it.path); err != nil {
				return nil, err
			}
		}
		switch {
		case !wanted:
		case slices.Contains(paths(items), name):
			repairs = append(repairs, fmt.Sprintf("Kept the name of %q, because another upload is %q.", it.path, name))
		default:
			items[i].path = name
			repairs = append(repairs, fmt.Sprintf("Renamed %q, as Canvas called it, back to %q.", it.path, name))
		}
	}
	return repairs, nil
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

// restoreFolders copies a file to where the lab has one of that name, since
// Canvas drops folders. It also stays at the top, where the student may have had it.
func restoreFolders(items []item, expected []string) ([]item, []string) {
	var repairs []string
	for _, it := range items {
		places := slices.DeleteFunc(slices.Clone(expected), func(p string) bool { return path.Base(p) != it.path })
		slices.Sort(places)
		if places = slices.Compact(places); len(places) == 1 && places[0] != it.path {
			repairs = append(repairs, fmt.Sprintf("Copied %q to %q, because Canvas keeps no folders.", it.path, places[0]))
			it.path = places[0]
			items = append(items, it)
		}
	}
	return items, repairs
}
