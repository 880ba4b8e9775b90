// Package shell judges and runs bash commands.
package shell

import (
	"slices"
	"strings"
	"unicode"

	"mvdan.cc/sh/v3/syntax"
)

// readers maps the programs that only read to the short options with which
// they read nothing but their operands. That rules out grep -r and ls -L, and
// git altogether: a repository's own configuration can make it run anything.
var readers = map[string]string{
	"cat":  "benstv",
	"echo": "n",
	"grep": "ABCEFHLchilmnoqsvwx0123456789",
	"head": "cn0123456789",
	"ls":   "1AFRSadhlrt",
	"pwd":  "LP",
	"tail": "cn0123456789",
	"wc":   "clmw",
}

// maxJudged bounds the parser's work and depth. No plain command is this long.
const maxJudged = 4 << 10

// ReadOnly reports whether command plainly does nothing but read, and only
// paths that readable accepts. What it does not fully understand is not plain.
func ReadOnly(command string, readable func(path string) bool) bool {
	if len(command) > maxJudged || strings.ContainsFunc(command, ambiguous) {
		return false
	}
	file, err := syntax.NewParser(syntax.Variant(syntax.LangBash)).Parse(strings.NewReader(command), "")
	if err != nil {
		return false
	}
	for node := range syntax.Preorder(file) {
		if !plain(node, readable) {
			return false
		}
	}
	return true
}

// ambiguous reports whether r could mean one thing here and another to bash.
func ambiguous(r rune) bool {
	return r == '\\' || r == '#' || unicode.IsControl(r) && r != '\n' && r != '\t'
}

// plain judges one node, without its children. Every kind of node that it
// does not name, such as an expansion, an assignment or a loop, is not plain.
func plain(node syntax.Node, readable func(string) bool) bool {
	switch node := node.(type) {
	case *syntax.File, *syntax.BinaryCmd, *syntax.Word, *syntax.Lit:
		return true
	case *syntax.SglQuoted:
		return !node.Dollar
	case *syntax.DblQuoted:
		return !node.Dollar
	case *syntax.Stmt:
		return !node.Background
	case *syntax.Redirect:
		discards := node.Op == syntax.RdrOut && node.Word.Lit() == "/dev/null"
		merges := node.Op == syntax.DplOut && (node.Word.Lit() == "1" || node.Word.Lit() == "2")
		return (discards || merges) && (node.N == nil || node.N.Value == "1" || node.N.Value == "2")
	case *syntax.CallExpr:
		return len(node.Args) > 0 && plainCall(node.Args[0].Lit(), node.Args[1:], readable)
	default:
		return false
	}
}

func plainCall(program string, args []*syntax.Word, readable func(string) bool) bool {
	options, ok := readers[program]
	if !ok {
		return false
	}
	for _, word := range args {
		arg, ok := literal(word.Parts)
		if !ok {
			return false
		}
		if letters, ok := strings.CutPrefix(arg, "-"); ok && strings.Trim(letters, options) != "" {
			return false
		}
		// Which arguments are paths depends on the program, so all are taken
		// for one. Behind a link, ".." does not lead where it seems to.
		if program != "echo" && (slices.Contains(strings.Split(arg, "/"), "..") || !readable(arg)) {
			return false
		}
	}
	return true
}

// literal returns the text of a word that bash would not expand.
func literal(parts []syntax.WordPart) (string, bool) {
	var text strings.Builder
	for _, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			if strings.ContainsAny(part.Value, "*?[{~$") {
				return "", false
			}
			text.WriteString(part.Value)
		case *syntax.SglQuoted:
			text.WriteString(part.Value)
		case *syntax.DblQuoted:
			inner, ok := literal(part.Parts)
			if !ok {
				return "", false
			}
			text.WriteString(inner)
		default:
			return "", false
		}
	}
	return text.String(), true
}
