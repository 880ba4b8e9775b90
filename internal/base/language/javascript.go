package language

import (
	_ "embed" // for the script that finds mutants
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/lab/internal/base/lazy"
	"example.com/lab/internal/base/lexer"
	"example.com/lab/internal/base/msg"
)

//go:embed javascript_mutants.cjs
var javaScriptMutants string

// JavaScript includes TypeScript, which Node runs too.
var JavaScript = register(&Language{
	Name:         "javascript",
	Title:        "JavaScript",
	Short:        "js",
	Endings:      []string{".js", ".mjs", ".cjs", ".ts", ".mts", ".cts", ".jsx", ".tsx"},
	EntryEndings: []string{".js", ".mjs", ".ts"},
	Interpreter:  "node",
	Syntax:       &javaScriptSyntax,
	Comment:      "//",
	Locate:       []string{"-p", "process.execPath"},
	Aliases:      []string{"nodejs"},
	Variables:    nodeVariables,
	Starting:     &javaScriptStarting,
	Probes: map[string]Probe{
		".ts": {Line: "node -e 'process.exit(process.features.typescript ? 0 : 1)'", Needed: msg.New("runner.typescript_node")},
	},
	ReadCrash:    readNodeCrash,
	PackageFiles: []string{"package.json", "package-lock.json"},
	Mutants: Script{
		Command: "node --expose-internals", Name: "mutants.cjs", Source: javaScriptMutants,
		Endings: []string{".js", ".mjs", ".cjs"},
	},
})

var javaScriptSyntax = lexer.Syntax{
	Name:    "JavaScript",
	Endings: []string{"jsx", "tsx", "typescript"},
	Keywords: `async await break case catch const continue default delete do else export extends false finally for from if
		import in instanceof let new null of return static super switch this throw true try typeof undefined var void while yield`,
	Declarers: "function class interface",
	Comments:  append([]lexer.Delimiters{{Open: "#!"}}, lexer.SlashComments...),
	Strings: []lexer.Delimiters{
		lexer.DoubleQuotes,
		lexer.SingleQuotes,
		{Open: "`", Close: "`", Escapes: true, Multiline: true, Code: "${"},
	},
	Regexps: true,
}

const (
	nodeUnsettled = "Warning: Detected unsettled top-level await"
	nodeVersion   = "Node.js v"
	nodeFrame     = "    at "
)

var (
	nodeError   = lazy.Regexp(`^(?:Uncaught )?[\w.]*(?:Error|Exception)\b(?: \[\w+\])?(?::|$)`)
	nodeHeader  = lazy.Regexp(`^(?:file://|node:|/|<anonymous_script>|undefined).*:\d+$`)
	nodePlace   = lazy.Regexp(regexp.QuoteMeta(AppDir) + `/([^:]+):(\d+)`)
	nodeMissing = lazy.Regexp(`Cannot find (?:package|module) '((?:@[\w.-]+/)?\w[\w.-]*)`)
)

// readNodeCrash reads the report that Node ends with its version: a header with
// the place, the source line, a caret, the error and its stack.
func readNodeCrash(lines []string, _ int) *Crash {
	if i := slices.IndexFunc(lines, hasPrefix(nodeUnsettled)); i >= 0 {
		crash := &Crash{Message: msg.Text("en", "grader.unsettled"), Report: nodeExcerpt(lines)}
		placeNodeCrash(crash, lines[i])
		return crash
	}
	if !strings.HasPrefix(lines[len(lines)-1], nodeVersion) {
		return nil
	}

	header, body := splitNodeReport(lines)
	at := slices.IndexFunc(body, nodeError().MatchString)
	if at < 0 {
		at = slices.IndexFunc(body, func(line string) bool { return strings.TrimSpace(line) != "" })
	}
	crash := &Crash{Message: body[at], Report: nodeExcerpt(lines)}
	stack := slices.DeleteFunc(slices.Clone(body[at:]), func(line string) bool { return !strings.HasPrefix(line, nodeFrame) })

	// JSON.parse throws a SyntaxError too, but only Node's loader throws one for a file.
	fromLoader := len(stack) == 0 || strings.Contains(stack[0], "node:")
	crash.Syntax = strings.HasPrefix(crash.Message, "SyntaxError") && nodePlace().MatchString(header) && fromLoader

	// The stack of a syntax error holds only the files that import the broken one.
	ownFrame := slices.IndexFunc(stack, nodePlace().MatchString)
	if ownFrame >= 0 && !crash.Syntax {
		placeNodeCrash(crash, stack[ownFrame])
	} else {
		placeNodeCrash(crash, header)
	}
	if found := nodeMissing().FindStringSubmatch(crash.Message); found != nil {
		name := found[1]
		crash.Missing = &MissingImport{Module: name, Package: name, Advice: msg.New("grader.add-dependency", "name", name)}
	}
	return crash
}

// splitNodeReport returns the last header, and the lines after the source that it
// quotes. At the end of a file Node draws no caret, so the caret cannot mark it.
func splitNodeReport(lines []string) (header string, body []string) {
	for i := len(lines) - 3; i >= 0; i-- {
		if !nodeHeader().MatchString(lines[i]) {
			continue
		}
		body = lines[i+2:]
		// TypeScript's errors quote several lines above the caret.
		caret := slices.IndexFunc(body, func(line string) bool { return strings.Contains(line, "^") && strings.Trim(line, "^ \t") == "" })
		return lines[i], body[caret+1:]
	}
	return "", lines
}

// placeNodeCrash gives the crash the place in the submission that line names, if any.
func placeNodeCrash(crash *Crash, line string) {
	place := nodePlace().FindStringSubmatch(line)
	if place == nil {
		return
	}
	crash.File = place[1]
	if name, err := url.PathUnescape(place[1]); err == nil {
		crash.File = name
	}
	crash.Line, _ = strconv.Atoi(place[2])
}

// WithoutNodeInternals leaves out of a report the stack frames that a student cannot change.
func WithoutNodeInternals(report string) string {
	lines := slices.DeleteFunc(strings.Split(report, "\n"), func(line string) bool {
		isFrame := strings.HasPrefix(strings.TrimSpace(line), "at ") && !strings.HasSuffix(line, "{")
		return isFrame && strings.Contains(line, "node:") || strings.HasPrefix(line, nodeVersion)
	})
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

// nodeExcerpt keeps the lines around the error.
func nodeExcerpt(lines []string) string {
	lines = strings.Split(WithoutNodeInternals(strings.Join(lines, "\n")), "\n")
	at := slices.IndexFunc(lines, nodeError().MatchString)
	if at < 0 {
		return excerpt(lines, len(lines))
	}
	const linesAboveError = 5
	return excerpt(lines, at-linesAboveError)
}

func hasPrefix(prefix string) func(string) bool {
	return func(line string) bool { return strings.HasPrefix(line, prefix) }
}
