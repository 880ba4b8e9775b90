package startup

import (
	"bytes"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"example.com/lab/internal/base/language"
	"example.com/lab/internal/base/lazy"
)

// maxSource bounds a file that is read. A larger one is a bundle, or data.
const maxSource = 256 << 10

// sources are a submission's source files, without its tests.
type sources struct {
	files language.Files
	// paths are sorted.
	paths []string
	// byModule has the paths by the name under which they are imported.
	byModule map[string][]string
	// imports caches importsOf.
	imports map[string][]string
}

var testPath = lazy.Regexp(`(?i)(?:^|/)(?:tests?|__tests__|evals?)(?:[/._]|$)|[._](?:test|spec|d)\.\w+$|(?:^|/)(?:conftest|setup|[\w.]+\.config)\.\w+$`)

func newSources(files language.Files) *sources {
	s := &sources{files: files, byModule: map[string][]string{}, imports: map[string][]string{}}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		starting := startingOf(name)
		if starting == nil || len(files[name]) > maxSource || testPath().MatchString(name) {
			continue
		}
		module := stemOf(name)
		s.paths = append(s.paths, name)
		s.byModule[module] = append(s.byModule[module], name)
		if slices.Contains(starting.FolderNames, module) {
			folder := path.Base(path.Dir(name))
			s.byModule[folder] = append(s.byModule[folder], name)
		}
	}
	return s
}

// startingOf returns nil for a file of no language whose programs can be found.
func startingOf(file string) *language.Starting {
	if l := language.OfFile(file); l != nil {
		return l.Starting
	}
	return nil
}

func stemOf(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

var moduleName = lazy.Regexp(`[\w-]+`)

// importsOf returns the files that a file may import. Of several with one name, it
// takes those that share most of its path.
func (s *sources) importsOf(file string) []string {
	found, known := s.imports[file]
	starting := startingOf(file)
	if known || starting == nil {
		return found
	}
	for _, match := range starting.Import().FindAllSubmatch(linesWith(s.files[file], starting.ImportWords), -1) {
		named := string(slices.Concat(match[1:]...))
		for _, module := range append(moduleName().FindAllString(named, -1), stemOf(named), named) {
			found = append(found, nearest(file, s.byModule[module])...)
		}
	}
	slices.Sort(found)
	s.imports[file] = slices.Compact(found)
	return s.imports[file]
}

// linesWith returns the lines that hold one of the words, each with the line after it.
// A pattern takes far longer to rule out the others.
func linesWith(source []byte, words []string) []byte {
	var kept []byte
	follows := false
	for line := range bytes.Lines(source) {
		holds := slices.ContainsFunc(words, func(word string) bool { return bytes.Contains(line, []byte(word)) })
		if holds || follows {
			kept = append(kept, line...)
		}
		follows = holds
	}
	return kept
}

func nearest(file string, others []string) []string {
	var found []string
	most := -1
	for _, other := range others {
		if other == file || language.OfFile(other) != language.OfFile(file) {
			continue
		}
		shared := sharedFolders(file, other)
		if shared > most {
			found, most = nil, shared
		}
		if shared == most {
			found = append(found, other)
		}
	}
	return found
}

func sharedFolders(a, b string) int {
	shared := 0
	for i := 0; i < min(len(a), len(b)) && a[i] == b[i]; i++ {
		if a[i] == '/' {
			shared++
		}
	}
	return shared
}

// imported returns the files that are modules of another. A main file stays one though its
// own modules import something from it, as they do a type.
func (s *sources) imported() map[string]bool {
	imported := map[string]bool{}
	for _, file := range s.paths {
		for _, other := range s.importsOf(file) {
			if imported[other] {
				continue
			}
			isOwnModule := slices.Contains(startingOf(other).MainNames, stemOf(other)) &&
				strings.Count(other, "/") <= strings.Count(file, "/") && slices.Contains(s.reachedFrom(other), file)
			imported[other] = !isOwnModule
		}
	}
	return imported
}

// reachedFrom returns a file and those that it imports, directly or not, the nearest first.
func (s *sources) reachedFrom(main string) []string {
	paths := []string{main}
	seen := map[string]bool{main: true}
	for i := 0; i < len(paths); i++ {
		for _, other := range s.importsOf(paths[i]) {
			if !seen[other] {
				seen[other] = true
				paths = append(paths, other)
			}
		}
	}
	return paths
}

// program is a main file with the files that it imports, directly or not.
type program struct {
	files    language.Files
	starting *language.Starting
	main     string
	// paths are those of the main file and its imports, the nearest first.
	paths []string
	// code is the text of all those files, the main file first.
	code string
	// argumentCode returns that of the files which use the command line.
	argumentCode func() string
	// isBuilt means that main is an executable or a jar. paths and code are then of the source beside it, if any.
	isBuilt bool
}

// compiledProgram returns all the source in a compiled language, with no main file.
func (s *sources) compiledProgram() program {
	_, paths := compiledSource(s.files)
	var code strings.Builder
	for _, file := range paths {
		code.Write(s.files[file])
		code.WriteString("\n")
	}
	return program{files: s.files, paths: paths, code: code.String(), argumentCode: func() string { return "" }}
}

func (s *sources) programAt(main string) program {
	if s.files.Has(main) && isBuilt(main, s.files[main]) {
		p := s.compiledProgram()
		p.main, p.isBuilt = main, true
		return p
	}
	paths := s.reachedFrom(main)
	var texts []string
	for _, file := range paths {
		data := s.files[file]
		texts = append(texts, string(data[:min(len(data), maxSource)])+"\n")
	}
	p := program{files: s.files, starting: startingOf(main), main: main, paths: paths, code: strings.Join(texts, "")}
	p.argumentCode = sync.OnceValue(func() string {
		isOther := func(text string) bool { return p.starting == nil || !p.starting.Arguments().MatchString(text) }
		return strings.Join(slices.DeleteFunc(texts, isOther), "")
	})
	return p
}
