package manifest

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

func TestCasesThatStartTogetherKeepTheirOwnWords(t *testing.T) {
	var cases sync.WaitGroup
	for n := range 8 {
		cases.Go(func() {
			task := strings.Repeat(strconv.Itoa(n)+" ", 500)
			want := []string{"node", "agent.js", task}
			for range 200 {
				got := LiteralWords(`node agent.js "` + task + `"`)
				if !slices.Equal(got, want) {
					t.Errorf("case %d got the words %.40q", n, got)
					return
				}
			}
		})
	}
	cases.Wait()
}

func TestLiteralWordsOnlyRemovesQuotes(t *testing.T) {
	got := LiteralWords(`python3 /app/agent.py -p "Do it." 'a $b *' ""`)
	want := []string{"python3", "/app/agent.py", "-p", "Do it.", "a $b *", ""}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, line := range []string{
		"", "a; b", "a | b", "a &", "! a", "a > b", "A=1 a", "a 'open",
		"a $B", `a "$B"`, "a $(b)", "a *.txt", "a ~", `a b\ c`, `a "b\"c"`,
	} {
		if words := LiteralWords(line); words != nil {
			t.Errorf("%s needs a shell, but gave the words %q", line, words)
		}
	}
}
