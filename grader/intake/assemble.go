package intake

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/lab/labs"
)

// assemble finds the student's work among items, reads it and mends it.
func assemble(items []item, lab *labs.Lab) (*Submission, error) {
	s := new(Submission)
	items, err := s.locate(items, lab)
	if err != nil {
		return nil, err
	}
	items = slices.DeleteFunc(items, func(it item) bool { return isByproduct(it.path, lab) })
	slices.SortFunc(items, func(a, b item) int { return strings.Compare(a.path, b.path) })
	if len(items) == 0 && len(landmarks(lab)) > 0 {
		return nil, invalidf("there are no files; looked for %s", strings.Join(landmarks(lab), ", "))
	}
	if err := checkItems(items, maxBytes(lab)); err != nil {
		return nil, err
	}
	if err := s.read(items, lab); err != nil {
		return nil, err
	}
	if err := s.findEntry(lab); err != nil {
		return nil, err
	}
	return s, nil
}

// landmarks are the paths by which the top of a submission is known.
func landmarks(lab *labs.Lab) []string {
	return slices.Concat(lab.EntryNames(), lab.HandIn)
}

// locate unwraps folders and archives until it has the items of the folder
// that holds the work, with paths relative to it.
func (s *Submission) locate(items []item, lab *labs.Lab) ([]item, error) {
	for nesting := 0; ; nesting++ {
		var litter []string
		items, litter = dropLitter(items)
		s.Repairs = append(s.Repairs, litterRepairs(litter)...)
		tops := findTops(items, lab)
		archives := findArchives(items, lab)
		switch {
		case len(tops) > 1:
			return nil, invalidf("there is work in more than one folder: %s; keep one", quoted(tops))
		case len(tops) == 1:
			return s.descend(items, tops[0]), nil
		case len(archives) == 0, len(landmarks(lab)) == 0 && len(items) > 1:
			return s.descend(items, wrapper(items, lab)), nil
		case len(archives) > 1:
			return nil, invalidf("there is more than one archive: %s; keep one", quoted(paths(archives)))
		case nesting == maxNesting:
			return nil, invalidf("archives are nested more than %d deep at %q", maxNesting, archives[0].path)
		}
		if nesting > 0 || len(items) > 1 {
			s.Repairs = append(s.Repairs, fmt.Sprintf("Took the work from the archive %q.", archives[0].path))
		}
		var err error
		if items, err = unpack(archives[0], maxBytes(lab)); err != nil {
			return nil, err
		}
	}
}

// findArchives returns the archives that may hold the work. In a working folder
// whose entry has been renamed, the zip from an earlier `lab submit` is not one.
func findArchives(items []item, lab *labs.Lab) []item {
	working := slices.ContainsFunc(items, func(it item) bool { return isSource(it.path) && path.Ext(it.path) != ".md" })
	return slices.DeleteFunc(slices.Clone(items), func(it item) bool {
		return archiveSuffix(it.path) == "" || working && it.path == ZipName(lab)
	})
}

// findTops returns the outermost folders that hold the lab's entry, or else a
// file to hand in. They end in a slash, but for the top itself, which is "".
// Of several, the one that `lab start` would have made wins.
func findTops(items []item, lab *labs.Lab) []string {
	tops := foldersWith(items, lab.EntryNames())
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

// descend keeps what lies in the folder top.
func (s *Submission) descend(items []item, top string) []item {
	if top == "" {
		return items
	}
	var inside []item
	var outside []string
	for _, it := range items {
		rest, ok := strings.CutPrefix(it.path, top)
		if !ok {
			outside = append(outside, it.path)
			continue
		}
		it.path = rest
		inside = append(inside, it)
	}
	s.Repairs = append(s.Repairs, fmt.Sprintf("Took the work from the folder %q.", strings.TrimSuffix(top, "/")))
	if len(outside) > 0 {
		s.Repairs = append(s.Repairs, "Left out what lies outside that folder: "+quoted(outside)+".")
	}
	return inside
}

func paths(items []item) []string {
	names := make([]string, len(items))
	for i, it := range items {
		names[i] = it.path
	}
	return names
}
