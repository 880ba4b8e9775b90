package runner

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
				got := literalWords(`node agent.js "` + task + `"`)
				if !slices.Equal(got, want) {
					t.Errorf("case %d got the words %.40q", n, got)
					return
				}
			}
		})
	}
	cases.Wait()
}
