package intake

import (
	"errors"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/lab/internal/base/language"
	"example.com/lab/internal/base/manifest"
	"example.com/lab/internal/base/msg"
	"example.com/lab/internal/base/stamp"
	"example.com/lab/labs"
)

// assembly is a submission in the making.
type assembly struct {
	*Submission
	lab   *labs.Lab
	names *names
}

func newAssembly(lab *labs.Lab, n *names) *assembly { return &assembly{new(Submission), lab, n} }

func (a *assembly) note(notes ...msg.Message) { a.Repairs = append(a.Repairs, notes...) }

// assemble finds the student's work among items, reads it and mends it.
func (a *assembly) assemble(items []item) (*Submission, error) {
	items, err := a.locate(items, 0)
	if err != nil {
		return nil, err
	}
	items = slices.DeleteFunc(items, func(it item) bool { return isByproduct(it.path, a.lab) })
	slices.SortFunc(items, func(a, b item) int { return strings.Compare(a.path, b.path) })
	items = a.dropLinks(items)
	if len(items) == 0 && len(landmarks(a.lab)) > 0 {
		return nil, invalid(msg.New("intake.no-files", "names", landmarks(a.lab)))
	}
	if err := checkItems(items, maxBytes(a.lab)); err != nil {
		return nil, err
	}
	if err := a.read(items); err != nil {
		return nil, err
	}
	if err := a.findEntry(); err != nil {
		if wrong, ok := errors.AsType[*InvalidError](err); ok {
			wrong.Files = a.Files
		}
		return nil, err
	}
	return a.Submission, nil
}

// landmarks are the files without which a submission is invalid.
func landmarks(lab *labs.Lab) []string {
	return slices.Concat(lab.EntryNames(), lab.HandIn)
}

// starts are the files of which one says how the program is started.
func starts(lab *labs.Lab) []string {
	if lab.Entry == "" {
		return nil
	}
	return append(lab.EntryNames(), manifest.Name)
}

// askedFor are the files that a lab wants beside the program.
func askedFor(lab *labs.Lab) []string {
	files := slices.Clone(lab.HandIn)
	for _, q := range lab.Questions {
		if q.File != "" {
			files = append(files, q.File)
		}
	}
	return files
}

// settings are the files by which any submission may say what it needs.
func settings() []string {
	names := []string{manifest.Name}
	for _, l := range language.All() {
		names = append(names, l.PackageFiles...)
	}
	return names
}

// locate unwraps folders and archives until it has the items of the folder
// that holds the work, with paths relative to it.
func (a *assembly) locate(all []item, nesting int) ([]item, error) {
	items, litter := dropLitter(all)
	a.note(litterNotes(litter)...)
	items, err := a.renameNotebooks(items)
	if err != nil {
		return nil, err
	}
	tops, archives := findTops(items, a.lab), findArchives(items, a.lab)
	hasProgram := len(foldersWith(items, starts(a.lab))) > 0
	if len(archives) == 0 && !hasProgram && (len(tops) == 0 || a.lacksProgram(items)) {
		archives = findDisguisedArchives(items, a.lab)
	}
	switch {
	case len(tops) > 1:
		return nil, invalid(msg.New("intake.several-folders", "names", msg.Quoted(tops)))
	case len(tops) == 1 && (hasProgram || len(archives) != 1 || !a.lacksProgram(items)):
		inside := a.descend(all, items, tops[0])
		if len(archives) == 1 && nesting < maxNesting {
			inside = a.complete(inside, archives[0], nesting)
		}
		return inside, nil
	case len(archives) == 0, len(landmarks(a.lab)) == 0 && len(items) > 1:
		return a.descend(all, items, wrapper(items, a.lab)), nil
	case len(archives) > 1:
		return nil, invalid(msg.New("intake.several-archives", "names", msg.Quoted(paths(archives))))
	case nesting == maxNesting:
		return nil, invalid(msg.New("intake.nested-archives", "limit", maxNesting, "name", strconv.Quote(archives[0].path)))
	}
	if nesting > 0 || len(items) > 1 {
		a.note(msg.New("intake.from-archive", "name", strconv.Quote(archives[0].path)))
	}
	inside, err := a.open(archives[0], nesting)
	if err != nil {
		return nil, err
	}
	return a.addBeside(inside, items, archives[0]), nil
}

func (a *assembly) open(archive item, nesting int) ([]item, error) {
	packed, err := a.names.unpack(archive, maxBytes(a.lab))
	if err != nil {
		return nil, err
	}
	return a.locate(packed, nesting+1)
}

// lacksProgram reports whether items without an entry leave the program to an archive.
func (a *assembly) lacksProgram(items []item) bool {
	return a.lab.Entry != "" && (a.lab.Build == "" || !slices.ContainsFunc(items, func(it item) bool { return isCode(it, a.lab) }))
}

// addBeside adds the files that were handed in beside an archive to those in
// it. They take the place of its own, which may be the starter's empty ones.
func (a *assembly) addBeside(inside, outside []item, archive item) []item {
	var added, left []string
	wanted, packed := slices.Concat(askedFor(a.lab), settings()), map[string]bool{}
	for _, it := range inside {
		packed[it.path] = true
	}
	for _, it := range outside {
		name, beside := strings.CutPrefix(it.path, strings.TrimSuffix(archive.path, path.Base(archive.path)))
		place := slices.IndexFunc(wanted, func(p string) bool { return it.path == p || strings.HasSuffix(it.path, "/"+p) })
		if place >= 0 {
			name = wanted[place]
		}
		has := packed[name]
		switch {
		case it.path == archive.path || isByproduct(name, a.lab):
		case place >= 0 && (beside || !has), beside && !has && isSource(name) && it.mode.IsRegular():
			added, it.path = append(added, it.path), name
			packed[name] = true
			if has {
				inside = slices.DeleteFunc(inside, func(old item) bool { return old.path == name })
			}
			inside = append(inside, it)
		default:
			left = append(left, it.path)
		}
	}
	if len(added) > 0 {
		a.note(msg.New("intake.added-beside", "names", msg.Quoted(added)))
	}
	if len(left) > 0 {
		a.note(msg.New("intake.left-beside", "names", msg.Quoted(left)))
	}
	return inside
}

// complete takes the files that the lab asks for, and that the work lacks, from
// an archive beside it. One that does not open may be the program's data.
func (a *assembly) complete(work []item, archive item, nesting int) []item {
	missing := slices.DeleteFunc(askedFor(a.lab), func(name string) bool { return slices.Contains(paths(work), name) })
	if len(missing) == 0 {
		return work
	}
	packed, _ := newAssembly(a.lab, a.names).open(archive, nesting)
	for _, it := range packed {
		if slices.Contains(missing, it.path) {
			a.note(msg.New("intake.file-from-archive", "name", strconv.Quote(it.path), "archive", strconv.Quote(archive.path)))
			work = append(work, it)
		}
	}
	return work
}

// isCode tells the program's own files from written answers.
func isCode(it item, lab *labs.Lab) bool {
	return isSource(it.path) && path.Ext(it.path) != ".md" && !slices.Contains(askedFor(lab), it.path)
}

// findArchives returns the archives that may hold the work. In a working folder
// whose entry has been renamed, the zip from an earlier `lab submit` is not one.
func findArchives(items []item, lab *labs.Lab) []item {
	working := slices.ContainsFunc(items, func(it item) bool { return isCode(it, lab) })
	return slices.DeleteFunc(slices.Clone(items), func(it item) bool { return !isArchive(it) || working && it.path == ZipName(lab) })
}

// findDisguisedArchives looks into the files of an upload that has few, and no code.
func findDisguisedArchives(items []item, lab *labs.Lab) []item {
	const mostFiles = 20
	if len(items) > mostFiles || len(items) > 1 && slices.ContainsFunc(items, func(it item) bool { return isCode(it, lab) }) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(items), func(it item) bool { return slices.Contains(askedFor(lab), it.path) || !isDisguisedArchive(it) })
}

// findTops returns the outermost folders that hold the lab's entry, or else a
// file to hand in. They end in a slash, but for the top itself, which is "".
// Of several, the one that `lab start` would have made wins.
func findTops(items []item, lab *labs.Lab) []string {
	tops := projectAround(items, foldersWith(items, starts(lab)), lab)
	if len(tops) == 0 {
		tops = foldersWith(items, lab.HandIn)
	}
	own := slices.DeleteFunc(slices.Clone(tops), func(top string) bool { return path.Base(top) != "lab-"+lab.ID })
	if len(own) == 1 {
		return own
	}
	return tops
}

func foldersWith(items []item, names []string) []string {
	var folders []string
	least := maxDepth + 1
	for _, it := range items {
		for _, name := range names {
			folder, ok := strings.CutSuffix(it.path, name)
			if !ok || folder != "" && !strings.HasSuffix(folder, "/") {
				continue
			}
			depth := strings.Count(folder, "/")
			if depth < least {
				folders, least = nil, depth
			}
			if depth == least {
				folders = append(folders, folder)
			}
		}
	}
	slices.Sort(folders)
	return slices.Compact(folders)
}

// wrapper returns the folders around all of items that the lab's own files do
// not have. It serves where no landmark shows the top.
func wrapper(items []item, lab *labs.Lab) string {
	if len(items) == 0 {
		return ""
	}
	own := ownPaths(lab)
	top := ""
	for {
		next, _, ok := strings.Cut(items[0].path[len(top):], "/")
		next += "/"
		if !ok || slices.ContainsFunc(own, func(p string) bool { return strings.HasPrefix(p, next) }) ||
			slices.ContainsFunc(items, func(it item) bool { return !strings.HasPrefix(it.path, top+next) }) {
			return top
		}
		top += next
	}
}

// ownPaths are the paths of the lab's starter and solution, where it has them.
func ownPaths(lab *labs.Lab) []string {
	if lab.FS == nil {
		return nil
	}
	starter, _ := lab.Starter()
	solution, _ := lab.Solution()
	var own []string
	for _, f := range slices.Concat(starter, solution) {
		own = append(own, f.Path)
	}
	slices.Sort(own)
	return slices.Compact(own)
}

// descend keeps those of the items that lie in the folder top, and the files
// that the lab asks for if they were handed in beside it. All has the litter too.
func (a *assembly) descend(all, items []item, top string) []item {
	a.readStamp(all, top)
	if top == "" {
		return items
	}
	var inside []item
	var added, outside []string
	for _, it := range items {
		rest, ok := strings.CutPrefix(it.path, top)
		switch {
		case ok:
			it.path = rest
		case slices.Contains(askedFor(a.lab), it.path) && !slices.Contains(paths(items), top+it.path):
			added = append(added, it.path)
		default:
			outside = append(outside, it.path)
			continue
		}
		inside = append(inside, it)
	}
	a.note(msg.New("intake.from-folder", "name", strconv.Quote(strings.TrimSuffix(top, "/"))))
	if len(added) > 0 {
		a.note(msg.New("intake.added-beside", "names", msg.Quoted(added)))
	}
	if len(outside) > 0 {
		a.note(msg.New("intake.left-outside", "names", msg.Quoted(outside)))
	}
	return inside
}

// readStamp takes a record that cannot be read for none: it never decides a grade.
func (a *assembly) readStamp(all []item, top string) {
	i := slices.IndexFunc(all, func(it item) bool { return it.path == top+stamp.Name })
	if i < 0 || !all[i].mode.IsRegular() || all[i].size > maxStamp {
		return
	}
	data, _ := all[i].read()
	recorded, _ := stamp.Parse(data)
	a.Course, a.Lab = recorded.Course, recorded.Lab
}

func paths(items []item) []string {
	names := make([]string, len(items))
	for i, it := range items {
		names[i] = it.path
	}
	return names
}
