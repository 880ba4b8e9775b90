package manifest

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

func parseShell(line string) (*syntax.File, error) {
	return syntax.NewParser(syntax.Variant(syntax.LangPOSIX)).Parse(strings.NewReader(line), "")
}

// parsePlain accepts one command with no assignment, redirection or operator.
func parsePlain(line string) (*syntax.CallExpr, bool) {
	file, err := parseShell(line)
	if err != nil || len(file.Stmts) != 1 || strings.ContainsRune(line, 0) {
		return nil, false
	}
	statement := file.Stmts[0]
	call, ok := statement.Cmd.(*syntax.CallExpr)
	if !ok || len(call.Assigns)+len(statement.Redirs) > 0 || statement.Background || statement.Negated {
		return nil, false
	}
	return call, true
}

// LiteralWords returns the words of one plain command, or nil if a shell has more to do than remove quotes.
func LiteralWords(line string) []string {
	call, ok := parsePlain(line)
	if !ok {
		return nil
	}
	// In place of nil, the library would use one buffer for all goroutines.
	config := &expand.Config{}
	var words []string
	for _, word := range call.Args {
		text, err := expand.Literal(config, word)
		if err != nil || slices.ContainsFunc(word.Parts, expands) {
			return nil
		}
		words = append(words, text)
	}
	return words
}

func expands(part syntax.WordPart) bool {
	switch part := part.(type) {
	case *syntax.SglQuoted:
		return false
	case *syntax.Lit:
		return strings.ContainsAny(part.Value, `*?[{~\$`)
	case *syntax.DblQuoted:
		return slices.ContainsFunc(part.Parts, func(inner syntax.WordPart) bool {
			literal, ok := inner.(*syntax.Lit)
			return !ok || strings.Contains(literal.Value, `\`)
		})
	}
	return true
}

// Quote joins words into a shell command.
func Quote(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = word
		if word == "" || strings.Trim(word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=/.,:@") != "" {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}
