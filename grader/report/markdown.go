package report

import (
	"fmt"
	"io"
	"strings"

	"example.com/lab/grader"
	"example.com/lab/labs"
)

// maxMarkdown leaves room under the 1 MiB that GitHub accepts as a step summary.
const maxMarkdown = 512 << 10

// WriteMarkdown writes a result as GitHub-flavoured Markdown: a table of the
// checks, then each failure. What the program printed appears only in code blocks.
func WriteMarkdown(w io.Writer, result *grader.Result, lang string) error {
	words := wordsIn(lang)
	var b strings.Builder
	fmt.Fprintf(&b, "## %s %s: %s\n\n**%s**\n\n", words.of("lab"), inline(result.Lab), inline(result.Title), words.headline(result))
	if result.Status == grader.Error {
		b.WriteString(codeBlock(clip(printable(result.Error), maxExplanation)))
	} else {
		markdownChecks(&b, result, words)
	}
	if len(result.Notes) > 0 {
		notes := clip(printable(strings.Join(result.Notes, "\n")), maxExplanation)
		fmt.Fprintf(&b, "### %s\n\n%s", words.of("notes"), codeBlock(notes))
	}
	fmt.Fprintln(&b, inline(words.origin(result)))
	_, err := io.WriteString(w, b.String())
	return err
}

func markdownChecks(b *strings.Builder, result *grader.Result, words words) {
	signs := map[grader.Status]string{grader.Passed: "✅", grader.Failed: "❌", grader.Skipped: "➖"}
	fmt.Fprintf(b, "| | %s | %s |\n|---|---|--:|\n", words.of("check"), words.of("score"))
	for _, check := range result.Checks {
		fmt.Fprintf(b, "| %s %s | %s | %s |\n", signs[check.Status], words.of(string(check.Status)), inline(words.title(check)), points(check.Points))
	}
	b.WriteString("\n")
	for _, check := range result.Checks {
		if check.Status != grader.Failed {
			continue
		}
		section := fmt.Sprintf("### %s (%s)\n\n%s", inline(check.Title), inline(check.ID), codeBlock(words.explainFully(check)))
		if b.Len()+len(section) > maxMarkdown {
			b.WriteString(words.of("omitted") + "\n\n")
			return
		}
		b.WriteString(section)
	}
}

// title is a check's title, with its tier unless that is core.
func (w words) title(check grader.CheckResult) string {
	if check.Tier == labs.Stretch {
		return check.Title + " (" + w.of("stretch") + ")"
	}
	return check.Title
}

// inline makes text safe within a heading or a table cell.
func inline(text string) string {
	var b strings.Builder
	for _, r := range printable(strings.Join(strings.Fields(text), " ")) {
		if strings.ContainsRune("\\`*_[]<>&|~#!$", r) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return b.String()
}

// codeBlock fences text with more backticks than it holds in a row.
func codeBlock(text string) string {
	longest, run := 2, 0
	for _, r := range text {
		if run++; r != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	fence := strings.Repeat("`", longest+1)
	return fence + "text\n" + text + "\n" + fence + "\n\n"
}
