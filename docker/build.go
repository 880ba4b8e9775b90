package docker

import (
	"bytes"
	"context"
	"io"
	"strings"

	"github.com/moby/moby/api/types/jsonstream"
	"github.com/moby/moby/client"
	"github.com/moby/moby/client/pkg/jsonmessage"

	"example.com/lab/internal/base/msg"
)

func (e *Engine) build(ctx context.Context, tag string, archive []byte, dockerfile string, base image) error {
	msg.Say(e.opts.Progress, msg.New("engine.building", "image", tag))
	opts := client.ImageBuildOptions{Tags: []string{tag}, Dockerfile: dockerfile, Remove: true, ForceRemove: true}
	repository, _, _ := strings.Cut(tag, ":")
	if repository != slimBase { // which lab clean leaves
		opts.Labels = map[string]string{imageLabel: tag}
	}
	// Adding the helper takes a moment and no network, but these may install packages for minutes.
	installs := repository == customRepository || repository == slimBase
	if !installs {
		opts.NetworkMode = "none"
	}
	opts.BuildArgs = e.proxyArguments()
	if base.name != "" {
		opts.BuildArgs["BASE"] = &base.name
	}
	built, err := e.api.ImageBuild(ctx, bytes.NewReader(archive), opts)
	if err != nil {
		return msg.New("engine.not_built", "image", tag, "cause", err)
	}
	defer built.Body.Close()
	var log bytes.Buffer
	showSteps := jsonmessage.WithMessagePrinter(func(message jsonstream.Message, out io.Writer) error {
		line, _, _ := strings.Cut(message.Stream, "\n")
		if installs && strings.Contains(strings.ToLower(line), "step ") && strings.Contains(line, ": RUN ") {
			_, command, _ := strings.Cut(line, ": ")
			msg.Say(e.opts.Progress, msg.Raw("  "+command[:min(len(command), 100)]))
		}
		return jsonmessage.Display(message, out, false, 0)
	})
	if err := jsonmessage.DisplayStream(built.Body, &log, showSteps); err != nil {
		const shown = 2000
		log.Next(max(0, log.Len()-shown))
		return msg.New("engine.not_built", "image", tag, "cause", msg.Join("\n", msg.From(err), msg.Raw(strings.TrimSpace(log.String()))))
	}
	return nil
}

// proxyArguments are those that the docker command gives a build, from "proxies"
// in its config.json. They do not stay in the image.
func (e *Engine) proxyArguments() map[string]*string {
	arguments := map[string]*string{}
	settings, err := readSettings()
	if err != nil {
		return arguments // Most builds need no proxy, and one that does says what it cannot reach.
	}
	proxy, ok := settings.Proxies[e.Host()]
	if !ok {
		proxy = settings.Proxies["default"]
	}
	for name, value := range map[string]string{"http_proxy": proxy.HTTPProxy, "https_proxy": proxy.HTTPSProxy, "no_proxy": proxy.NoProxy} {
		if value != "" {
			arguments[name], arguments[strings.ToUpper(name)] = &value, &value
		}
	}
	return arguments
}
