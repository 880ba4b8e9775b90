package term

import (
	"fmt"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Markdown prints a lesson for reading on a terminal.
func (s *Streams) Markdown(source []byte) {
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	m := markdown{Streams: s, source: source}
	s.Printf("%s\n", strings.Join(m.blocks(document, s.Width), "\n"))
}

type markdown struct {
	*Streams
	source []byte
}

// blocks renders a node's children as lines of at most width columns.
func (m markdown) blocks(parent ast.Node, width int) []string {
	var lines []string
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		if len(lines) > 0 && n.PreviousSibling().Kind() != ast.KindTextBlock {
			lines = append(lines, "")
		}
		lines = append(lines, m.block(n, width)...)
	}
	return lines
}

func (m markdown) block(node ast.Node, width int) []string {
	switch n := node.(type) {
	case *ast.Heading:
		title := m.inline(n)
		lines := []string{m.Bold(title)}
		if n.Level <= 2 {
			lines = append(lines, m.Dim(strings.Repeat([]string{"━", "─"}[n.Level-1], Columns(title))))
		}
		return lines
	case *ast.FencedCodeBlock:
		body := Safe(strings.TrimRight(string(n.Lines().Value(m.source)), "\n"))
		if string(n.Language(m.source)) == "note" {
			return indent(Wrap(body, width-2), m.Yellow("✎ "), "  ", plain)
		}
		return indent(strings.Split(body, "\n"), "    ", "    ", m.Cyan)
	case *ast.CodeBlock, *ast.HTMLBlock:
		return indent(Wrap(Safe(string(n.Lines().Value(m.source))), 0), "    ", "    ", plain)
	case *ast.Blockquote:
		return indent(m.blocks(n, width-2), m.Yellow("┃ "), m.Yellow("┃ "), plain)
	case *ast.List:
		return m.list(n, width)
	case *east.Table:
		return m.table(n, width)
	case *ast.ThematicBreak:
		return []string{m.Dim("───")}
	default:
		return Wrap(m.inline(n), width)
	}
}

func (m markdown) list(list *ast.List, width int) []string {
	var lines []string
	for item, number := list.FirstChild(), list.Start; item != nil; item, number = item.NextSibling(), number+1 {
		bullet := "• "
		if list.IsOrdered() {
			bullet = fmt.Sprintf("%d. ", number)
		}
		lines = append(lines, indent(m.blocks(item, width-Columns(bullet)), bullet, Pad("", Columns(bullet)), plain)...)
	}
	return lines
}

// table narrows its widest column until it fits, and wraps inside the cells.
func (m markdown) table(table *east.Table, width int) []string {
	const gap, narrowest = 2, 12
	var rows [][]string
	widths := make([]int, len(table.Alignments))
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []string
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			content := m.inline(cell)
			widths[len(cells)] = max(widths[len(cells)], Columns(content))
			cells = append(cells, content)
		}
		rows = append(rows, cells)
	}
	for width > 0 {
		total, widest := -gap, 0
		for i, w := range widths {
			if total += w + gap; w > widths[widest] {
				widest = i
			}
		}
		if total <= width || widths[widest] <= narrowest {
			break
		}
		widths[widest]--
	}

	var lines []string
	for r, cells := range rows {
		var row []string
		left := 0
		for i, cell := range cells {
			for j, part := range Wrap(cell, widths[i]) {
				if j == len(row) {
					row = append(row, "")
				}
				row[j] = Pad(row[j], left) + part
			}
			left += widths[i] + gap
		}
		if r == 0 {
			row = indent(row, "", "", m.Bold)
		}
		lines = append(lines, row...)
	}
	return lines
}

// inline returns a node's text without styles, so that it can be measured.
func (m markdown) inline(parent ast.Node) string {
	var b strings.Builder
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch n := node.(type) {
		case *ast.Text:
			if n.IsRaw() {
				b.Write(n.Value(m.source))
			} else {
				b.Write(util.ResolveEntityNames(util.UnescapePunctuations(n.Value(m.source))))
			}
			if n.SoftLineBreak() || n.HardLineBreak() {
				b.WriteByte(' ')
			}
		case *ast.CodeSpan:
			b.WriteString("`" + m.inline(n) + "`")
		case *ast.Link:
			fmt.Fprintf(&b, "%s (%s)", m.inline(n), n.Destination)
		case *ast.AutoLink:
			b.Write(n.URL(m.source))
		case *ast.RawHTML:
			b.Write(n.Segments.Value(m.source))
		default:
			b.WriteString(m.inline(n))
		}
	}
	return Safe(b.String())
}

func indent(lines []string, first, rest string, style func(string) string) []string {
	for i, line := range lines {
		lines[i], first = strings.TrimRight(first+style(line), " "), rest
	}
	return lines
}
