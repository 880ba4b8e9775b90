package engines

import (
	"context"
	"os"

	"example.com/lab/docker"
	"example.com/lab/runner/helper"
)

// Cleaned counts what Clean removed.
type Cleaned struct {
	Containers, Pods, Images int
	// Cache is the folder of helpers, if there was one.
	Cache string
	// Running counts the containers or pods that were left because they run.
	Running int
}

// Clean removes what the chosen engine has made, and with running also the
// sandboxes that are in use. If "auto" finds no Docker, Notify is told.
func Clean(ctx context.Context, opts Options, running bool) (Cleaned, error) {
	var c Cleaned
	switch opts.Name {
	case "kubernetes":
		cluster, err := connectCluster(ctx, opts)
		if err == nil {
			c.Pods, c.Running, err = cluster.RemovePods(ctx, running)
		}
		return c, err
	case "auto", "docker":
		engine, err := docker.Connect(ctx, docker.Options{})
		if err == nil {
			err = c.cleanDocker(ctx, engine, running)
		} else if opts.Name == "auto" {
			opts.notify("Docker was left out: " + err.Error())
			err = nil
		}
		if err != nil {
			return c, err
		}
	}
	err := c.cleanCache()
	return c, err
}

func (c *Cleaned) cleanDocker(ctx context.Context, engine *docker.Engine, running bool) (err error) {
	defer engine.Close()
	c.Containers, c.Running, err = engine.RemoveContainers(ctx, docker.Selection{Running: running})
	if err == nil {
		c.Images, err = engine.RemoveImages(ctx)
	}
	return err
}

func (c *Cleaned) cleanCache() error {
	dir, err := helper.CacheDir()
	if err != nil {
		return err
	}
	if _, err := os.Stat(dir); err == nil {
		c.Cache = dir
	}
	return os.RemoveAll(dir)
}
