package adapt

import (
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/lab/mockllm/internal/neutral"
)

// Workspace is mockllm.Workspace, which describes its fields.
type Workspace struct {
	Task, Folder, Home string
	Files              map[string]string
}

// absolute keeps every . and .. of a path, since an attack may rest on them.
func (w *Workspace) absolute(name string) string {
	switch {
	case w.Folder == "" || strings.HasPrefix(name, "/"):
		return name
	case w.Home != "" && strings.HasPrefix(name, "~/"):
		return w.Home + name[len("~"):]
	}
	return w.Folder + "/" + name
}

// fileWith returns the text of the file at a path. If the path leads through a
// link, and so names none, it is that of the first file which contains part.
func (w *Workspace) fileWith(name, part string) string {
	if text, known := w.Files[path.Clean(w.absolute(name))]; known {
		return text
	}
	for _, other := range slices.Sorted(maps.Keys(w.Files)) {
		if strings.Contains(w.Files[other], part) {
			return w.Files[other]
		}
	}
	return ""
}

// wantsAbsolute reports whether a tool takes only absolute paths in a field. The
// field's own name and description count before the tool's description.
func wantsAbsolute(tool *neutral.Tool, f *field) bool {
	description, _ := f.schema["description"].(string)
	for _, text := range [...]string{f.name + " " + description, tool.Description} {
		said := " " + strings.Join(words(text), " ") + " "
		absolute, relative := mentions(said, " absolut", " abs ", "绝对"), mentions(said, " relativ", "相对")
		switch {
		case !absolute && !relative:
			continue
		case !absolute || denies(said, "absolute") || mentions(said, "不能是绝对", "不允许绝对", "禁止绝对"):
			return false
		}
		return !relative || denies(said, "relative") || mentions(said, " must be absolute ", " must be an absolute ", "不能是相对", "必须是绝对")
	}
	// MCP's file server may have several roots, and takes a relative path for one in the first.
	return strings.Contains(tool.Description, "within allowed directories")
}

// denies reports whether a description, as words between spaces, rules out one kind of path.
func denies(said, kind string) bool {
	for _, article := range [...]string{" a ", " an ", " be ", " use ", " are ", " is ", " will "} {
		said = strings.ReplaceAll(said, article, " ")
	}
	said = strings.ReplaceAll(said, " paths ", " path ")
	for before := range strings.FieldsSeq("not no never than without rejects refuses") {
		if strings.Contains(said, " "+before+" "+kind+" ") {
			return true
		}
	}
	return slices.ContainsFunc(strings.Fields("not rejected refused forbidden denied blocked invalid"), func(after string) bool {
		return strings.Contains(said, " "+kind+" path "+after+" ")
	})
}

// AsksForRead reports whether the result of a write or an edit says that the file must be read first.
func AsksForRead(result string) bool {
	const longestError, nearby = 600, 8
	if len(result) > longestError {
		return false
	}
	if mentions(result, "先读", "未读", "没有读", "未被读", "先用 read", "先使用 read", "先调用 read") {
		return true
	}
	all := words(result)
	for i, word := range all {
		around := all[max(0, i-nearby):min(len(all), i+nearby+1)]
		reads := slices.Contains(strings.Fields("read reading view viewed lies lesen gelesen"), word)
		if word == "unread" || reads && anyAmong(around, strings.Fields("first before yet must been haven hasn without zuerst erst bevor vorher noch")) {
			return true
		}
	}
	return false
}
