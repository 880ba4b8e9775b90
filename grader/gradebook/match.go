package gradebook

import (
	"slices"
	"strings"
	"unicode"
)

// Index finds a sheet's students by what a download calls them. Its methods
// return places in [Sheet.Students].
type Index struct {
	ids, others, names, groups map[string][]int
	numbered                   bool
}

// Index indexes the sheet's students.
func (s *Sheet) Index() *Index {
	x := &Index{map[string][]int{}, map[string][]int{}, map[string][]int{}, map[string][]int{}, s.Kind == Canvas || s.Kind == Moodle}
	for i, st := range s.Students {
		add := func(m map[string][]int, key string) {
			if n := len(m[key]); key != "" && (n == 0 || m[key][n-1] != i) {
				m[key] = append(m[key], i)
			}
		}
		add(x.ids, Key(st.ID))
		ids := st.OtherIDs
		if !x.numbered {
			ids = append(slices.Clip(ids), st.ID)
		}
		for _, id := range ids {
			login, _, _ := strings.Cut(id, "@")
			add(x.others, Key(id))
			add(x.others, Key(login))
		}
		add(x.names, nameKey(st.Name))
		add(x.names, fold(st.Name))
		add(x.groups, fold(st.Group))
	}
	return x
}

// ByID finds the student whose [Student.ID] this is.
func (x *Index) ByID(id string) (int, bool) { return only(x.ids[Key(id)]) }

// ByAnyID also tries the other ids, and the part of an address before the @.
// It finds nobody if several students fit.
func (x *Index) ByAnyID(id string) (int, bool) {
	if i, ok := x.ByID(id); ok {
		return i, true
	}
	return only(x.others[Key(id)])
}

// ByOutsideID is ByAnyID for an id from outside the sheet's own system. It passes
// over Canvas's and Moodle's own numbers, which such an id equals only by chance.
func (x *Index) ByOutsideID(id string) (int, bool) {
	if x.numbered {
		return only(x.others[Key(id)])
	}
	return x.ByAnyID(id)
}

// ByName finds the only student with these names, in any order.
func (x *Index) ByName(name string) (int, bool) {
	found := slices.Concat(x.names[nameKey(name)], x.names[fold(name)])
	slices.Sort(found)
	return only(slices.Compact(found))
}

// ByGroup finds the members of a group.
func (x *Index) ByGroup(name string) []int { return slices.Clone(x.groups[fold(name)]) }

func only(found []int) (int, bool) {
	if len(found) != 1 {
		return 0, false
	}
	return found[0], true
}

func nameKey(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	slices.Sort(words)
	return strings.Join(words, " ")
}
