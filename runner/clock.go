package runner

import (
	"context"
	"errors"
	"time"

	"example.com/lab/internal/base/msg"
	"example.com/lab/runner/internal/wire"
)

// errStarved means that a program waited so long for a CPU that its timing
// proves nothing about it.
var errStarved error = &crowdedError{msg.New("runner.too_busy")}

// crowdedError is a want of CPU or memory that the case may not meet if it runs alone.
type crowdedError struct{ error }

func (e *crowdedError) Unwrap() error { return e.error }

// clock decides when a program has had its time.
type clock struct {
	sandbox *Sandbox
	// patient gives back the time spent waiting for a CPU, up to a bound.
	patient bool
	// grace is how much computing does not count, for a program that imports packages.
	grace time.Duration
	// pause is the shortest time between two requests that the case expects, or 0.
	pause time.Duration
	// modelTime, in a live case, returns how long the program has waited for the real model so far.
	modelTime func() time.Duration

	timer *time.Timer
	// allowed is the time to give, and refunded what was given on top.
	allowed, refunded time.Duration
	// granted is how much of grace has been given.
	granted time.Duration
	// talking is the time that the host took over its answers, and repaid is
	// how much of that has been given on top.
	talking, repaid time.Duration
	// modelRepaid is how much of modelTime has been given on top, or was before this step.
	modelRepaid time.Duration
}

// set gives the program a time from now.
func (c *clock) set(allowed time.Duration) {
	c.allowed, c.timer = allowed, time.NewTimer(allowed)
	if c.modelTime != nil {
		c.modelRepaid = c.modelTime()
	}
}

// checkPauses returns errStarved if waiting for a CPU could pass for a pause of the program's,
// or could have used up a time limit that the program set itself. A patient clock takes
// any run in which the program had an eighth of a CPU, since nothing runs beside it.
func (c *clock) checkPauses(ctx context.Context) error {
	if c.pause == 0 {
		return nil
	}
	var starved, computed time.Duration
	err := errors.Join(
		c.sandbox.callAgent(ctx, wire.OpStarved, nil, &starved),
		c.sandbox.callAgent(ctx, wire.OpComputed, nil, &computed),
	)
	if err != nil {
		return err
	}
	if starved < c.pause/2 || c.patient && starved < 7*max(computed, c.pause/2) {
		return nil
	}
	return errStarved
}

// expired is asked when the timer fires. It is true only if the program had
// nearly all its time to itself.
func (c *clock) expired(ctx context.Context) (bool, error) {
	if c.modelTime != nil {
		if due := c.modelTime() - c.modelRepaid; due > c.allowed/100 {
			c.modelRepaid += due
			c.timer.Reset(due)
			return false, nil
		}
	}
	// The bound is for a program that makes each answer slow on purpose.
	if due := min(c.talking, 4*c.allowed) - c.repaid; due > c.allowed/100 {
		c.repaid += due
		c.timer.Reset(due)
		return false, nil
	}
	if c.granted < c.grace {
		var computed time.Duration
		if err := c.sandbox.callAgent(ctx, wire.OpComputed, nil, &computed); err != nil {
			return false, err
		}
		if due := min(computed, c.grace) - c.granted; due > c.allowed/100 {
			c.granted += due
			c.timer.Reset(due)
			return false, nil
		}
	}
	var starved time.Duration
	if err := c.sandbox.callAgent(ctx, wire.OpStarved, nil, &starved); err != nil {
		return false, err
	}
	owed := starved - c.refunded
	switch {
	case owed <= c.allowed/10:
		return true, nil
	case !c.patient || c.refunded > 8*c.allowed:
		return false, errStarved
	}
	c.refunded += owed
	c.timer.Reset(owed)
	return false, nil
}
