package docker

import (
	"context"
	"fmt"

	"github.com/containerd/errdefs"
	"github.com/moby/moby/client"
)

// Status is what `lab doctor` reports of an engine.
type Status struct {
	Version string
	// Base is the image that sandboxes are built on. Without HasBase, the first
	// run pulls it.
	Base    string
	HasBase bool
	// Unenforced names the limits that the engine's kernel lacks.
	Unenforced []string
}

// Status asks the engine about itself. It pulls and builds nothing.
func (e *Engine) Status(ctx context.Context) (Status, error) {
	answer, err := e.api.Info(ctx, client.InfoOptions{})
	if err != nil {
		return Status{}, fmt.Errorf("asking Docker about itself: %w", err)
	}
	info := answer.Info
	status := Status{Version: info.ServerVersion, Base: e.baseNames()[0]}
	for _, limit := range []struct {
		name     string
		enforced bool
	}{{"memory", info.MemoryLimit}, {"swap", info.SwapLimit}, {"processes", info.PidsLimit}, {"CPU", info.CPUCfsQuota}} {
		if !limit.enforced {
			status.Unenforced = append(status.Unenforced, limit.name)
		}
	}
	base, err := e.firstPresent(ctx, e.baseNames())
	if errdefs.IsNotFound(err) {
		return status, nil
	}
	status.Base, status.HasBase = base.name, true
	return status, err
}
