package clip

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestString(t *testing.T) {
	for _, tt := range []struct {
		text  string
		limit int
		want  string
	}{
		{"abcdef", 6, "abcdef"},
		{"abcdefg", 4, "ab\n[3 bytes cut]\nfg"},
		{"一二三四五", 8, "一\n[9 bytes cut]\n五"},
	} {
		if got := String(tt.text, tt.limit); got != tt.want {
			t.Errorf("String(%q, %d) = %q, want %q", tt.text, tt.limit, got, tt.want)
		}
	}
}

func TestBufferAgreesWithString(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		buffer := Buffer{Limit: 1 + random.IntN(40)}
		var all strings.Builder
		for range random.IntN(20) {
			piece := strings.Repeat(string([]rune("abcé中")[random.IntN(5)]), random.IntN(30))
			all.WriteString(piece)
			_, _ = buffer.Write([]byte(piece))
			if len(buffer.kept) > 2*buffer.Limit {
				t.Fatalf("keeps %d bytes with a limit of %d", len(buffer.kept), buffer.Limit)
			}
		}
		if got, want := buffer.String(), String(all.String(), buffer.Limit); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
}
