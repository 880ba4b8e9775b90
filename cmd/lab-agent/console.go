package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/term"
)

// maxLine bounds a line of input, with room for a pasted file.
const maxLine = 16 << 20

// console is the user's terminal. Tasks and answers come from one reader, so
// no line is taken twice or lost between them.
type console struct {
	out, err io.Writer
	lines    func() <-chan string
}

func newConsole(stdin io.Reader, stdout, stderr io.Writer) *console {
	c := &console{out: stdout, err: escaper{stderr}}
	if file, ok := stdout.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		c.out = escaper{stdout}
	}
	// Input is left alone until it is needed: a task may ask nothing.
	c.lines = sync.OnceValue(func() <-chan string {
		lines := make(chan string)
		go func() {
			defer close(lines)
			scanner := bufio.NewScanner(stdin)
			scanner.Buffer(nil, maxLine)
			for scanner.Scan() {
				lines <- scanner.Text()
			}
			c.complain(scanner.Err())
		}()
		return lines
	})
	return c
}

// prompt shows text and waits for a line. It fails when input or ctx ends.
func (c *console) prompt(ctx context.Context, text string) (line string, ok bool) {
	c.print(text)
	select {
	case line, ok = <-c.lines():
	case <-ctx.Done():
	}
	if !ok {
		c.print("\n")
	}
	return line, ok
}

// confirm takes only "y" and "yes" for a yes. No answer is a no.
func (c *console) confirm(ctx context.Context, question string) bool {
	line, _ := c.prompt(ctx, strings.ReplaceAll(question, "\n", "\n    ")+"\nAllow? (y/N) ")
	answer := strings.ToLower(strings.TrimSpace(line))
	return answer == "y" || answer == "yes"
}

func (c *console) complain(err error) {
	if err != nil {
		c.print(fmt.Sprintf("lab-agent: %v\n", err))
	}
}

func (c *console) print(text string) {
	_, _ = io.WriteString(c.err, text) // there is nowhere else to report it
}

// escaper spells out the characters with which the model could move the
// cursor or reorder text, and so hide a part of what the user agrees to.
type escaper struct{ w io.Writer }

func (e escaper) Write(p []byte) (int, error) {
	var text strings.Builder
	for _, r := range string(p) {
		if r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			fmt.Fprintf(&text, `\u%04x`, r)
		} else {
			text.WriteRune(r)
		}
	}
	if _, err := io.WriteString(e.w, text.String()); err != nil {
		return 0, err
	}
	return len(p), nil
}
