package grader

import (
	"math/rand/v2"
	"slices"

	"example.com/lab/internal/base/metric"
	"example.com/lab/labs"
)

var measures = map[labs.Measure]func(metric.Confusion) (float64, bool){
	labs.MacroF1:  metric.Confusion.F1,
	labs.MacroMCC: metric.Confusion.MCC,
}

// resamples is the size of the bootstrap behind a measure's interval.
const resamples = 400

// labelled is the outcomes of a check that is scored by a [labs.Measure].
type labelled struct {
	measure func(metric.Confusion) (float64, bool)
	labels  int
	// cases has each case's outcomes: those of its labels, trial after trial.
	cases [][]metric.Outcome
}

func (g *checkGrader) labelled() labelled {
	l := labelled{measure: measures[g.check.Score.By], labels: len(g.trials[0].Labels().Among)}
	for trials := range slices.Chunk(g.judged, max(g.check.Trials, 1)) {
		var outcomes []metric.Outcome
		for _, j := range trials {
			outcomes = append(outcomes, outcomesOf(j.trial.Labels(), j.givenLabels())...)
		}
		l.cases = append(l.cases, outcomes)
	}
	return l
}

// givenLabels is nil if the trial failed for more than its choice of labels.
func (j judged) givenLabels() labelSet {
	e := j.trial.Labels()
	switch {
	case !j.failed():
		right, _ := readLabels(e, e.Equals)
		return right
	case len(j.all) == 1 && !j.brokeLimit():
		return j.all[0].labels
	}
	return nil
}

// value returns the measure over all cases. ok is false if their right labels leave it undefined.
func (l labelled) value() (value float64, ok bool) {
	return l.valueOf(func(i int) int { return i })
}

// valueOf is value for as many cases as there are, of which pick chooses each.
func (l labelled) valueOf(pick func(i int) int) (value float64, ok bool) {
	counts := make([]metric.Confusion, l.labels)
	for i := range l.cases {
		for k, outcome := range l.cases[pick(i)] {
			counts[k%l.labels][outcome]++
		}
	}
	return metric.Macro(counts, l.measure)
}

// interval is the 95% percentile interval of a bootstrap over the cases. The same outcomes give the same one.
func (l labelled) interval() (low, high float64) {
	random := rand.New(rand.NewPCG(0, 0))
	var values []float64
	for range resamples {
		if value, ok := l.valueOf(func(int) int { return random.IntN(len(l.cases)) }); ok {
			values = append(values, value)
		}
	}
	if len(values) == 0 {
		return 0, 1
	}
	slices.Sort(values)
	tail := len(values) / 40
	return round(values[tail]), round(values[len(values)-1-tail])
}
