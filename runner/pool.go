package runner

import (
	"context"
	"sync"
)

// pool holds workers between jobs.
type pool struct {
	mu   sync.Mutex
	idle []*worker
}

func (p *pool) put(w *worker) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, w)
}

// take returns nil if the pool is empty.
func (p *pool) take() *worker {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) == 0 {
		return nil
	}
	w := p.idle[0]
	p.idle = p.idle[1:]
	return w
}

func (r *Runner) takeWorker(ctx context.Context, keep bool) *worker {
	if keep {
		if w := r.warm.take(); w != nil {
			return w
		}
	}
	if w := r.spare.take(); w != nil {
		w.renew(ctx)
		return w
	}
	return &worker{runner: r}
}

func (r *Runner) releaseWorker(w *worker, keep bool) {
	switch {
	case keep:
		r.warm.put(w)
	case w.renewable():
		r.spare.put(w)
	default:
		w.discard()
	}
}

// Close removes the sandboxes that jobs have left standing.
func (r *Runner) Close() {
	var closing sync.WaitGroup
	for _, p := range []*pool{&r.warm, &r.spare} {
		for w := p.take(); w != nil; w = p.take() {
			closing.Go(w.discard)
		}
	}
	closing.Wait()
}
