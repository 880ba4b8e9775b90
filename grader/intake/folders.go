package intake

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// scanFolders reads the layouts in which a folder or an archive is named after
// its student, perhaps behind a prefix that all share.
func (c *Class) scanFolders(top []item) error {
	if name := c.landmarkIn(top); name != "" {
		return fmt.Errorf("it holds %s itself, so it is one submission and not a folder with one for each student", name)
	}
	var uploads []item
	var names []string
	for _, it := range top {
		name := uploadName(it)
		if name == "" {
			c.stray(it)
			continue
		}
		uploads, names = append(uploads, it), append(names, name)
	}
	if c.opts.Layout == "" && c.isClassroom(uploads, names) {
		c.Layout = Classroom
	}
	prefix, found := c.enrolledPrefix(names)
	if !found && c.Layout == Classroom {
		prefix = commonPrefix(names, "-")
	}
	byID := map[string][]item{}
	for i, it := range uploads {
		id := names[i]
		if rest := strings.TrimPrefix(id, prefix); rest != "" {
			id = rest
		}
		key := strings.ToLower(id)
		if byID[key] = append(byID[key], it); len(byID[key]) == 1 {
			c.add(&Upload{ID: id, Source: it.path, items: func() ([]item, []string, error) { return c.folderItems(byID[key]) }})
		}
	}
	return nil
}

// uploadName returns whom a folder or an archive is named after, or "".
func uploadName(it item) string {
	name := decodeName(it.path)
	switch ext := strings.ToLower(path.Ext(name)); {
	case strings.HasPrefix(name, "."):
	case !it.mode.IsRegular():
		return name
	case archiveSuffix(name) != "":
		return strings.TrimSuffix(name, archiveSuffix(name))
	case ext == ".rar" || ext == ".7z": // gets a row that says why it is not opened
		return name[:len(name)-len(ext)]
	}
	return ""
}

func (c *Class) folderItems(uploads []item) ([]item, []string, error) {
	if len(uploads) > 1 {
		return nil, nil, invalidf("there is more than one submission under this name: %s; keep one", quoted(paths(uploads)))
	}
	items, err := c.contents(uploads[0])
	if c.Layout == Classroom {
		// The download adds these. They are not the student's, and change with every run of CI.
		items = slices.DeleteFunc(items, func(it item) bool { return it.path == "result.json" || it.path == "results.json" })
	}
	return items, nil, err
}

// isClassroom knows a download by the scores that come with it, or by clones
// named <classroom>-<assignment>-<username>.
func (c *Class) isClassroom(uploads []item, names []string) bool {
	hyphens := strings.Count(commonPrefix(names, "-"), "-")
	if hyphens < 2 {
		return hyphens == 1 && slices.Contains(c.Strays, "scores.csv")
	}
	inside, _ := c.download.list(path.Join(c.dir, uploads[0].path)) // nothing if it is not a folder
	return slices.Contains(c.Strays, "scores.csv") || slices.Contains(paths(inside), ".git")
}

// enrolledPrefix returns the prefix whose removal leaves the most enrolled ids.
func (c *Class) enrolledPrefix(names []string) (prefix string, found bool) {
	votes := map[string]int{}
	for _, name := range names {
		for i := range len(name) {
			if i > 0 && name[i-1] != '-' && name[i-1] != '_' || !c.opts.Enrolled(name[i:]) {
				continue
			}
			p := name[:i]
			if votes[p]++; votes[p] > votes[prefix] || votes[p] == votes[prefix] && len(p) < len(prefix) {
				prefix = p
			}
		}
	}
	// One name that happens to end in an id, as mary-ann does in ann, shows no prefix.
	if prefix != "" && commonPrefix(names, "-_") == "" && votes[prefix]*2 <= len(names) {
		return "", false
	}
	return prefix, votes[prefix] > 0
}

// commonPrefix returns the longest start of all names that ends in a separator.
func commonPrefix(names []string, separators string) string {
	if len(names) == 0 {
		return ""
	}
	first, last := slices.Min(names), slices.Max(names)
	n := 0
	for n < min(len(first), len(last)) && first[n] == last[n] {
		n++
	}
	return first[:strings.LastIndexAny(first[:n], separators)+1]
}
