package runner

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestTranscriptFindsEveryQuestionHoweverItIsSplit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		want := random.IntN(5)
		text := strings.Repeat("(y/ (y/n) rm -rf x? (y/N) ", want) + "(y/"
		output := newTranscript(1 << 10)
		var place cursor
		got := 0
		for rest := text; rest != ""; {
			n := 1 + random.IntN(min(len(rest), 9))
			_, _ = io.WriteString(output.writer(&output.stdout), rest[:n])
			for rest = rest[n:]; output.sees(&place, questionMark); got++ {
				if shown := output.takeQuestion(&place); !strings.Contains(shown, "rm -rf x? (y/N)") {
					t.Fatalf("question %d of %q showed %q", got, text, shown)
				}
			}
		}
		if got != want {
			t.Fatalf("found %d questions in %q", got, text)
		}
	}
}

func TestTranscriptKeepsTheEndsOfAFlood(t *testing.T) {
	output := newTranscript(100_000)
	_, _ = io.WriteString(output.writer(&output.stderr), "start"+strings.Repeat("x", 99_992)+"end and more")
	_, stderr := output.streams(false)
	if !output.overLimit() || !strings.HasPrefix(stderr, "start") || !strings.HasSuffix(stderr, "end") || len(stderr) > 10_000 {
		t.Errorf("over the limit: %v; kept %d bytes", output.overLimit(), len(stderr))
	}
}
