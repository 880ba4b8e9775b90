package mockllm

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/lab/mockllm/internal/neutral"
)

// play is one loading of a script, with all the state that belongs to it.
type play struct {
	script Script
	began  time.Time
	ctx    context.Context // ends when another script is loaded
	stop   context.CancelFunc
	kept   neutral.Memory
	told   atomic.Pointer[retelling] // that of the last request which got its reply
	// lastTools is the toolbox of the latest request.
	lastTools atomic.Pointer[toolbox]
	// hasTools means that a request has offered some.
	hasTools atomic.Bool
	// taskAgent is [agentOf] the task's own conversation, once that has begun.
	taskAgent atomic.Pointer[string]
	// detours counts the replies that were no turn of the script.
	detours atomic.Int64

	mu       sync.Mutex
	requests int
	reading  int   // requests that have arrived but are not yet in the journal
	attempts []int // by turn
	gates    []chan struct{}
	open     int                 // chat requests that wait for their reply
	meetings map[string]*meeting // by Turn.Meet
	// openRounds has, by a conversation's first turn, the round whose calls await their results.
	openRounds map[int]*round
	journal    Journal
	room       int // bytes left in the journal
}

func newPlay(script Script, room int) *play {
	p := &play{
		script:     script,
		began:      time.Now(),
		attempts:   make([]int, len(script.Turns)),
		gates:      make([]chan struct{}, len(script.Turns)),
		meetings:   map[string]*meeting{},
		openRounds: map[int]*round{},
		room:       room,
	}
	p.ctx, p.stop = context.WithCancel(context.Background())
	for i, t := range script.Turns {
		if t.Hold != "" {
			p.gates[i] = make(chan struct{})
		}
	}
	return p
}

// arrive counts a request, and returns its number from one.
func (p *play) arrive() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.requests++
	p.reading++
	if p.overCap(p.requests) {
		p.journal.Capped = true
	}
	return p.requests
}

// overCap allows two detours for each request of the cap, which is what reading every file first takes.
func (p *play) overCap(number int) bool {
	limit := p.script.MaxRequests
	return limit > 0 && number > limit+min(int(p.detours.Load()), 2*limit)
}

// attempt counts an attempt at a turn, and returns what stands in its way.
func (p *play) attempt(turn int) (Fault, <-chan struct{}) {
	p.mu.Lock()
	defer p.mu.Unlock()
	t, attempt := p.script.Turns[turn], p.attempts[turn]
	p.attempts[turn]++
	if n := len(t.Faults); p.script.RepeatFaults && n > 0 && !t.Faults[n-1].Always {
		// A delay alone ends in the reply, and so ends the round.
		if len(t.Faults[n-1].failures()) > 0 {
			n++
		}
		attempt %= n
	}
	return t.fault(attempt), p.gates[turn]
}

func (p *play) release() {
	p.mu.Lock()
	defer p.mu.Unlock()
	released := false
	for i, gate := range p.gates {
		if gate != nil && p.attempts[i] > 0 {
			close(gate)
			p.gates[i], released = nil, true
		}
	}
	if i := slices.IndexFunc(p.gates, func(g chan struct{}) bool { return g != nil }); i >= 0 && !released {
		p.gates[i] = nil
	}
}

// add puts an exchange in the journal and returns its index, or nowhere if it
// does not fit. whole says whether it holds all that the client sent.
func (p *play) add(e *Exchange, whole bool) int {
	size, text := e.measure()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.reading--
	if !whole || !text || size > p.room {
		p.journal.Overflow = true
	}
	if size > p.room {
		return nowhere
	}
	p.room -= size
	p.journal.Exchanges = append(p.journal.Exchanges, *e)
	return len(p.journal.Exchanges) - 1
}

func (p *play) amend(index int, e *Exchange) {
	p.mu.Lock()
	defer p.mu.Unlock()
	old := &p.journal.Exchanges[index]
	p.room -= sizeOf(e.Reply) - sizeOf(old.Reply)
	*old = *e
}

func (p *play) snapshot() Journal {
	p.mu.Lock()
	defer p.mu.Unlock()
	j := p.journal
	j.Exchanges = slices.Clone(j.Exchanges)
	j.Overflow = j.Overflow || p.reading > 0
	return j
}
