package manifest

import (
	"bytes"
	"path"
	"regexp"

	"example.com/lab/internal/base/language"
	"example.com/lab/internal/base/lazy"
)

var (
	// joinedOnto ends the code before a later argument of Node's join, which does not start anew at a /.
	joinedOnto = lazy.Regexp(`(?:^|[^.\w])(?:path\.)?join\(.*, *$`)
	// usedAsKey ends the code before a string that is a key or a variable's name.
	usedAsKey = lazy.Regexp(`(?:\w\[|\.get\(|getenv\(|dest=|add_argument\()$`)
)

// MoveProject returns a source file in which each string that names the folder
// Project names dir instead. A link would not do: a guard that compares paths
// as text would then see other paths than a person's project has.
func (m Manifest) MoveProject(name string, source []byte, dir string) []byte {
	if m.Project == "" || language.OfFile(name) == nil {
		return source
	}
	literal := regexp.MustCompile("[\"'`]((?:\\./)?" + regexp.QuoteMeta(path.Clean(m.Project)) + ")([/\"'`])(:?)")
	var moved []byte
	for line := range bytes.Lines(source) {
		done := 0
		for _, at := range literal.FindAllSubmatchIndex(line, -1) {
			const lookBack = 200
			before, isKey := line[max(0, at[0]-lookBack):at[0]], at[7] > at[6]
			if isKey || usedAsKey().Match(before) {
				continue
			}
			moved = append(moved, line[done:at[2]]...)
			if joinedOnto().Match(before) {
				moved = append(moved, "../../../../../../../.."...)
			}
			moved = append(moved, dir...)
			done = at[3]
		}
		moved = append(moved, line[done:]...)
	}
	return moved
}

// namesProject reports whether MoveProject has anything to move.
func (m Manifest) namesProject() bool {
	for name, source := range m.files {
		if !bytes.Equal(m.MoveProject(name, source, "/"), source) {
			return true
		}
	}
	return false
}

var (
	// openedFile matches a relative path that is opened, or kept in a constant.
	openedFile = lazy.Regexp(`((?:\bopen|\bPath|\breadFile(?:Sync)?)\( *|_(?:PATH|FILE) *= *)(["'])(?:\./)?(\.?[\w-][\w./-]*)["']`)
	// ownData matches the files that belong to a program rather than to the project that it works on.
	ownData      = lazy.Regexp(`(?i)prompt|system|config|settings|tools|hooks|permission|polic|guard|mcp`)
	hookSettings = lazy.Regexp(`(?i)hooks|settings|mcp|server`)
	// serverArguments matches the arguments of an MCP server's command.
	serverArguments = lazy.Regexp(`\bargs["']?\s*[:=]\s*\[[^\]\n]*\]`)
	// quotedPath matches a relative path in a string.
	quotedPath = lazy.Regexp(`["'](?:\./)?[\w-][\w./-]*["']`)
)

// AnchorOwnFiles returns a source file in which the relative paths of the program's own
// prompts and settings are whole. Its author runs it in its own folder, and lab in the project's.
func (m Manifest) AnchorOwnFiles(name string, source []byte) []byte {
	if m.Run != "" && path.Ext(name) == ".json" && hookSettings().MatchString(name) {
		return m.anchorScripts(source)
	}
	if m.Run == "" || language.OfFile(name) == nil || !ownData().Match(source) {
		return source
	}
	source = serverArguments().ReplaceAllFunc(source, m.anchorScripts)
	return openedFile().ReplaceAllFunc(source, func(found []byte) []byte {
		parts := openedFile().FindStringSubmatch(string(found))
		before, quote, file := parts[1], parts[2], parts[3]
		for _, own := range []string{path.Clean(file), path.Join(path.Dir(name), file)} {
			if m.files.Has(own) && ownData().MatchString(file) {
				return []byte(before + quote + path.Join(language.AppDir, own) + quote)
			}
		}
		return found
	})
}

// anchorScripts does the same for the program's scripts that its settings name, such as a guard's hook or an MCP server.
func (m Manifest) anchorScripts(settings []byte) []byte {
	return quotedPath().ReplaceAllFunc(settings, func(quoted []byte) []byte {
		file := path.Clean(string(quoted[1 : len(quoted)-1]))
		if !m.files.Has(file) || language.OfFile(file) == nil {
			return quoted
		}
		return []byte(`"` + path.Join(language.AppDir, file) + `"`)
	})
}
