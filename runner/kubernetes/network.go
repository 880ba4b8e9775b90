//go:build kubernetes

package kubernetes

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/lab/runner/internal/netprobe"
)

// networkIsOpen reports whether a pod with a sandbox's labels can connect to
// another pod. A cluster accepts a NetworkPolicy even if nothing enforces it.
func (e *Engine) networkIsOpen(ctx context.Context) (bool, error) {
	var source, target *runningPod
	defer func() {
		var closing sync.WaitGroup
		for _, pod := range []*runningPod{source, target} {
			if pod != nil {
				closing.Go(func() { pod.Close() })
			}
		}
		closing.Wait()
	}()
	group, starting := errgroup.WithContext(ctx)
	for component, pod := range map[string]**runningPod{sandboxComponent: &source, targetComponent: &target} {
		group.Go(func() (err error) {
			*pod, err = e.launch(starting, restrictedPod(component, spareTime, helperContainer(e.opts.Image, netprobe.Command)))
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return false, err
	}

	// A failure to connect proves something only if the target listens, both
	// before and after.
	listens := func() error {
		reached, err := target.reaches(ctx, target)
		if err == nil && !reached {
			return errors.New("the target pod cannot reach itself")
		}
		return err
	}
	if err := listens(); err != nil {
		return false, err
	}
	open, err := source.reaches(ctx, target)
	if err != nil {
		return false, err
	}
	return open, listens()
}

func (p *runningPod) reaches(ctx context.Context, target *runningPod) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	defer context.AfterFunc(ctx, p.detach)()

	probe := p.streams[netprobe.Command]
	var answer string
	_, err := fmt.Fprintln(probe, target.address)
	if err == nil {
		_, err = fmt.Fscanln(probe, &answer)
	}
	if err != nil {
		return false, fmt.Errorf("talking to the pod %s: %w", p.name, err)
	}
	return answer != netprobe.Blocked, nil
}
