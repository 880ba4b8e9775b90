package startup

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/lab/internal/base/language"
	"example.com/lab/internal/base/lazy"
)

// maxCandidates bounds the programs whose source is read to rank them.
const maxCandidates = 40

// candidate is a file that may be the program.
type candidate struct {
	file  string
	words []string
	// place ranks where it was found. Less is likelier.
	place int
	// abilities counts what it has of an agent: a model, tools, and input.
	abilities int
	// size is that of its source, with what it imports.
	size int
}

// The places of candidates. Each group has room for its own order.
const (
	placeDeclared = 0
	placeEntry    = 100
	placeMainName = 200
	placeOther    = 300
)

// isPlain reports whether the candidate is the lab's entry, started as the lab would.
func (c *candidate) isPlain(entry string) bool {
	return c.file == entry && slices.Equal(c.words, []string{language.OfFile(entry).Interpreter, entry})
}

// needsSearch reports whether the program may be another file than the lab's entry,
// or need another command.
func (s *sources) needsSearch(entry string) bool {
	starting := startingOf(entry)
	if entry == "" || starting == nil {
		return entry == ""
	}
	if s.programAt(entry).takesTaskFlag(true) {
		return false
	}
	isModule := s.imported()[entry] && !starting.MainGuard().Match(s.files[entry])
	return isModule || len(starting.Declared(s.files)) > 0
}

// rankedCandidates returns the files that may be the program, the likeliest first.
func (s *sources) rankedCandidates(stem string) []*candidate {
	candidates := s.candidates(stem)
	slices.SortStableFunc(candidates, byPlace)
	candidates = candidates[:min(len(candidates), maxCandidates)]
	for _, c := range candidates {
		p := s.programAt(c.file)
		c.abilities, c.size = p.abilities(), len(p.code)
	}
	// A file that calls no model is the program only if its author says so.
	candidates = slices.DeleteFunc(candidates, func(c *candidate) bool { return c.abilities == 0 && c.place >= placeOther })
	slices.SortStableFunc(candidates, func(a, b *candidate) int { return cmp.Or(byRank(a, b), b.size-a.size) })
	return candidates
}

func byRank(a, b *candidate) int { return cmp.Or(b.abilities-a.abilities, byPlace(a, b)) }

// findProgram returns the likeliest program, or nil, and the files that are as likely.
func (s *sources) findProgram(stem string) (best *candidate, rivals []string) {
	candidates := s.rankedCandidates(stem)
	if len(candidates) == 0 {
		return nil, nil
	}
	tied := slices.DeleteFunc(slices.Clone(candidates), func(c *candidate) bool { return byRank(candidates[0], c) != 0 })
	if last := lastOfSeries(tied); last != nil {
		return last, nil
	}
	for _, c := range tied[1:] {
		rivals = append(rivals, c.file)
	}
	return tied[0], rivals
}

var (
	stepNumber = lazy.Regexp(`\d+`)
	// wholeProgram matches the path of a step that may unite all the others.
	wholeProgram = lazy.Regexp(`(?i)[^a-z](?:complete|final|full)[^a-z]`)
)

// lastOfSeries returns the candidate with the highest number, if they are the steps
// of a course: their paths are the same up to a number, which differs. Otherwise it returns nil.
// The largest step counts as the last if its name says that it is the whole program.
func lastOfSeries(candidates []*candidate) *candidate {
	byNumber := map[int]*candidate{}
	var prefix string
	for i, c := range candidates {
		at := stepNumber().FindStringIndex(c.file)
		if at == nil || i > 0 && c.file[:at[0]] != prefix {
			return nil
		}
		prefix = c.file[:at[0]]
		number, _ := strconv.Atoi(c.file[at[0]:at[1]])
		byNumber[number] = c
	}
	if len(byNumber) < len(candidates) {
		return nil
	}
	largest := slices.MaxFunc(candidates, func(a, b *candidate) int { return a.size - b.size })
	if wholeProgram().MatchString(strings.TrimPrefix(largest.file, prefix)) {
		return largest
	}
	return byNumber[slices.Max(slices.Collect(maps.Keys(byNumber)))]
}

// byPlace puts the likelier place first, and then the file nearer to the top.
func byPlace(a, b *candidate) int {
	return cmp.Or(a.place-b.place, strings.Count(a.file, "/")-strings.Count(b.file, "/"))
}

// skillScript matches the files that come with an agent's skill, which often hold a sample agent.
var skillScript = lazy.Regexp(`(?:^|/)skills/[^/]+/(?:scripts|references|assets)/`)

func (s *sources) candidates(stem string) []*candidate {
	var found []*candidate
	taken := map[string]bool{}
	for _, l := range language.All() {
		if l.Starting == nil {
			continue
		}
		for _, declared := range l.Starting.Declared(s.files) {
			file := language.Resolve(declared.Words, s.files).File
			if startingOf(file) != nil && !taken[file] {
				taken[file] = true
				found = append(found, &candidate{file: file, words: declared.Words, place: min(placeDeclared+declared.Rank, placeEntry-1)})
			}
		}
	}

	imported := s.imported()
	for _, file := range s.paths {
		if skillScript().MatchString(file) {
			continue
		}
		starting, code := startingOf(file), s.files[file]
		runs := starting.MainGuard().Match(code) || !imported[file] && starting.Statement().Match(code)
		isEntry := strings.EqualFold(stemOf(file), stem) && !imported[file]
		if taken[file] || !runs && !isEntry && (imported[file] || !taskFunction().Match(code)) {
			continue
		}
		c := &candidate{file: file, words: starting.ForFile(file, s.files), place: placeOther}
		if i := slices.Index(starting.MainNames, stemOf(file)); i >= 0 {
			c.place = placeMainName + i
		}
		if isEntry && (runs || s.programAt(file).takesTaskFlag(true)) {
			c.place = placeEntry
		}
		found = append(found, c)
	}
	return found
}

var (
	callsModel  = lazy.Regexp(`(?i)openai|anthropic|genai|generativeai|ollama|litellm|langchain|groq|mistral|openrouter|ai-sdk|pydantic_ai|from agents |chat/completions|/v1/messages`)
	offersTools = lazy.Regexp(`(?i)tool|function_declarations`)
)

// abilities counts what the program has of an agent. One that calls no model has nothing.
func (p program) abilities() int {
	if !callsModel().MatchString(p.code) {
		return 0
	}
	count := 1
	if offersTools().MatchString(p.code) {
		count++
	}
	if p.argumentCode() != "" || p.starting.ReadsLine().MatchString(p.code) {
		count++
	}
	return count
}

var describesCalls = lazy.Regexp(`(?i)\btools?\b|\bactions?\b|read_?file|write_?file|subprocess|child_process|工具`)

// speaksOfTools reports whether the program may have tools, in whatever form.
func (p program) speaksOfTools() bool {
	return p.starting == nil || describesCalls().MatchString(p.code)
}
