package grader

import (
	"cmp"
	"math"
	"slices"

	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
)

// Rate is how a check went that is scored by the mean value of its cases.
type Rate struct {
	// Mean is from 0 to 1. Low and High bound its 95% Wilson interval.
	// With By, Mean is that measure, which may be negative, and the interval is a bootstrap's.
	By   labs.Measure `json:"by,omitempty"`
	Mean float64      `json:"mean"`
	Low  float64      `json:"low"`
	High float64      `json:"high"`
	// Pass is the lowest mean that passes.
	Pass float64 `json:"pass"`
	// Cases counts hidden rows too. Each case ran Trials times.
	Cases   int          `json:"cases"`
	Trials  int          `json:"trials"`
	Combine labs.Combine `json:"combine"`
	// Usage is set if the check is live.
	Usage *Usage `json:"usage,omitempty"`
	// Worst has up to three cases whose value is below 1, lowest first, and
	// after them up to three hidden rows.
	Worst []CaseResult `json:"worst,omitempty"`
}

// Usage is what a program's runs asked of a real model.
type Usage struct {
	Requests         int `json:"requests"`
	PromptTokens     int `json:"prompt_tokens"`
	CompletionTokens int `json:"completion_tokens"`
	TotalTokens      int `json:"total_tokens"`
}

// CaseResult tells of one case by way of its worst trial. Its other fields are those of a [CheckResult].
type CaseResult struct {
	Case  string  `json:"case"`
	Value float64 `json:"value"`
	// Trial counts from 1.
	Trial    int           `json:"trial"`
	Hidden   bool          `json:"hidden,omitempty"`
	Reason   string        `json:"reason"`
	Expected string        `json:"expected,omitempty"`
	Actual   string        `json:"actual,omitempty"`
	Timeline []Event       `json:"timeline,omitempty"`
	Messages CheckMessages `json:"words,omitzero"`
}

// worstShown is how many visible cases, and how many hidden ones, a [Rate] tells of.
const worstShown = 3

// ratedCase is a case's value, with the trial that has the lowest.
type ratedCase struct {
	value float64
	worst judged
}

// ratedVerdict is the verdict on a check that has a score. It is told by way of the
// worst case that is not hidden, so that students may read it.
func (g *checkGrader) ratedVerdict(lang string) CheckResult {
	var visible, hidden []ratedCase
	var sum float64
	for trials := range slices.Chunk(g.judged, max(g.check.Trials, 1)) {
		c := rateCase(trials, g.check.Combine)
		sum += c.value
		if c.worst.trial.Hidden {
			hidden = append(hidden, c)
		} else {
			visible = append(visible, c)
		}
	}
	byValue := func(a, b ratedCase) int { return cmp.Compare(a.value, b.value) }
	slices.SortStableFunc(visible, byValue)
	slices.SortStableFunc(hidden, byValue)
	mean := sum / float64(len(visible)+len(hidden))
	if by := g.check.Score.By; by != "" {
		var defined bool
		mean, defined = g.labelled().value()
		if !defined {
			return ungraded(g.check, lang, msg.New("metric.undefined", "measure", by))
		}
	}

	result := newCheckResult(g.check, lang, Passed, 0)
	passes := g.check.Score.Passes(mean)
	switch {
	case !passes && len(visible) > 0 && visible[0].value < 1:
		result = g.verdictOn(visible[0].worst, lang)
	case !passes:
		result.Status = Failed
		result.setReason(msg.New("live.hidden-rows-fail"))
		result.cause().set(msg.New("live.cause-hidden-rows"), "en")
	case len(visible) > 0:
		shown := visible[len(visible)-1].worst
		result.Timeline = shown.timeline(shown.verdict, shown.all)
	}
	if result.Status == Error {
		return result
	}
	result.Score = new(round(g.check.Points * g.check.Score.Share(mean)))
	result.Rate = g.rate(mean, len(visible)+len(hidden))
	result.Rate.Worst = slices.Concat(g.worstOf(visible, lang), g.worstOf(hidden, lang))
	return g.withholdIfLacksPackages(result, lang)
}

// withholdIfLacksPackages takes back a score that a missing package may have lowered in any trial.
func (g *checkGrader) withholdIfLacksPackages(result CheckResult, lang string) CheckResult {
	if *result.Score == result.MaxScore && result.Status == Passed {
		return result
	}
	for _, j := range g.judged {
		var probe CheckResult
		g.record.Packages.adjust(&probe, j.verdict, lang)
		if probe.Status == Error {
			return ungraded(g.check, lang, probe.Messages.Reason)
		}
	}
	return result
}

func rateCase(trials []judged, combine labs.Combine) ratedCase {
	byValue := func(a, b judged) int { return cmp.Compare(a.value(), b.value()) }
	c := ratedCase{worst: slices.MinFunc(trials, byValue)}
	switch combine {
	case labs.CombineAll:
		c.value = c.worst.value()
	case labs.CombineAny:
		c.value = slices.MaxFunc(trials, byValue).value()
	default:
		for _, trial := range trials {
			c.value += trial.value()
		}
		c.value /= float64(len(trials))
	}
	return c
}

func (g *checkGrader) rate(mean float64, cases int) *Rate {
	rate := &Rate{
		By: g.check.Score.By, Mean: round(mean), Pass: g.check.Score.Threshold(),
		Cases: cases, Trials: max(g.check.Trials, 1), Combine: cmp.Or(g.check.Combine, labs.CombineMean),
	}
	// The trials of one case are alike, so they count as samples only where there is no other case.
	samples := cases
	if cases == 1 && rate.Combine == labs.CombineMean {
		samples = rate.Trials
	}
	rate.Low, rate.High = wilsonInterval(mean, samples)
	if rate.By != "" {
		rate.Low, rate.High = g.labelled().interval()
	}
	if !g.check.Live {
		return rate
	}
	rate.Usage = &Usage{}
	counted := map[string]bool{}
	for _, j := range g.judged {
		if !counted[j.trial.Key] {
			counted[j.trial.Key] = true
			rate.Usage.add(j.evidence)
		}
	}
	return rate
}

// wilsonInterval is the 95% score interval of a proportion. For the mean of values
// between 0 and 1, which vary less than values of just 0 and 1, it errs on the wide side.
func wilsonInterval(mean float64, samples int) (low, high float64) {
	const z = 1.959964
	n := float64(samples)
	centre := mean + z*z/(2*n)
	margin := z * math.Sqrt(mean*(1-mean)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	return round(max(0, (centre-margin)/scale)), round(min(1, (centre+margin)/scale))
}

func (u *Usage) add(e *Evidence) {
	for _, exchange := range e.Journal.Exchanges {
		if exchange.Usage == nil {
			continue
		}
		u.Requests++
		u.PromptTokens += exchange.Usage.PromptTokens
		u.CompletionTokens += exchange.Usage.CompletionTokens
		u.TotalTokens += exchange.Usage.Tokens()
	}
}

// overTokens is the failure of a run that used more tokens than the lab allows, or nil.
func (r *run) overTokens() *failure {
	var used Usage
	used.add(r.evidence)
	limit := r.lab.Limits.Tokens
	if limit == 0 || used.TotalTokens <= limit {
		return nil
	}
	reason := msg.New("live.too-many-tokens", "who", r.whole().subject(), "limit", limit)
	return fail("live.cause-too-many-tokens", reason).versus(msg.New("live.at-most-tokens", "count", limit), msg.New("live.tokens", "count", used.TotalTokens))
}

// worstOf tells of the first cases, which are sorted by value.
func (g *checkGrader) worstOf(cases []ratedCase, lang string) []CaseResult {
	var worst []CaseResult
	for _, c := range cases[:min(len(cases), worstShown)] {
		if c.value == 1 {
			break
		}
		trial := c.worst.trial
		told := CaseResult{Case: trial.Name, Value: round(c.value), Trial: trial.Number, Hidden: trial.Hidden}
		worst = append(worst, told.withTexts(g.verdictOn(c.worst, lang)))
	}
	return worst
}

func (c CaseResult) withTexts(from CheckResult) CaseResult {
	c.Reason, c.Expected, c.Actual, c.Timeline = from.Reason, from.Expected, from.Actual, from.Timeline
	c.Messages = CheckMessages{Reason: from.Messages.Reason, Expected: from.Messages.Expected, Actual: from.Messages.Actual}
	return c
}

// in returns a copy whose texts are in lang. r may be nil.
func (r *Rate) in(lang string) *Rate {
	if r == nil {
		return nil
	}
	out := *r
	out.Worst = slices.Clone(r.Worst)
	for i, c := range r.Worst {
		texts := CheckResult{Reason: c.Reason, Expected: c.Expected, Actual: c.Actual, Timeline: c.Timeline, Messages: c.Messages}
		out.Worst[i] = c.withTexts(texts.In(lang))
	}
	return &out
}

// forStudent returns a copy without the hidden rows' cases. r may be nil.
func (r *Rate) forStudent() *Rate {
	if r == nil {
		return nil
	}
	out := *r
	out.Worst = slices.DeleteFunc(slices.Clone(r.Worst), func(c CaseResult) bool { return c.Hidden })
	return &out
}
