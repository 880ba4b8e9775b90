package cli

import (
	"time"

	"github.com/schollz/progressbar/v3"

	"example.com/lab/cmd/internal/term"
)

// classProgress is a bar on a terminal, and a line for every tenth in a log.
type classProgress struct {
	io     *term.Streams
	bar    *progressbar.ProgressBar
	start  time.Time
	tenths int
}

func newClassProgress(streams *term.Streams) *classProgress { return &classProgress{io: streams} }

func (p *classProgress) show(done, total int) {
	switch {
	case total == 0:
	case done == 0:
		p.start = time.Now()
		if p.io.ErrTTY {
			p.bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(p.io.Err), progressbar.OptionShowCount(),
				progressbar.OptionSetWidth(30), progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false),
				progressbar.OptionShowDescriptionAtLineEnd(), progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish())
		}
	case p.bar != nil:
		p.bar.Describe(p.left(done, total))
		_ = p.bar.Set(done) // a terminal that has gone must not stop the grading
	case done*10/total > p.tenths && done < total:
		p.tenths = done * 10 / total
		p.io.Notef("%d of %d, %s", done, total, p.left(done, total))
	}
}

// left goes by the mean so far. The bar's own guess follows the last few
// seconds, and jumps with every submission that runs into a timeout.
func (p *classProgress) left(done, total int) string {
	left := time.Since(p.start) / time.Duration(done) * time.Duration(total-done)
	return "about " + max(left.Round(time.Second), time.Second).String() + " left"
}

func (p *classProgress) end() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
