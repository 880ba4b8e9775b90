package docker

import (
	"context"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"

	"github.com/containerd/errdefs"
	"github.com/moby/moby/client"

	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
	"example.com/lab/runner/helper"
)

// customRepository holds the images built from labs' own Dockerfiles.
const customRepository = "lab-custom"

var (
	//go:embed images/agent.Dockerfile
	agentDockerfile []byte
	//go:embed images/code-cache.Dockerfile
	codeCacheDockerfile []byte
	//go:embed images/ai.Dockerfile
	aiDockerfile []byte
)

// Images are the tags of a pair's images. A tag changes when its content does.
type Images struct{ Agent, AI string }

// Images returns a lab's images, and builds those that do not exist.
func (e *Engine) Images(ctx context.Context, lab *labs.Lab) (Images, error) {
	base, err := e.labImage(ctx, lab)
	if err != nil {
		return Images{}, err
	}
	agent, err := e.agentImage(ctx, base)
	if err != nil {
		return Images{}, err
	}
	ai, err := e.AIImage(ctx)
	return Images{Agent: agent, AI: ai}, err
}

// caseImage returns the agent's image for a case that names one. If gradedOn is
// set, it has that image's software, wherever the name has moved since.
func (e *Engine) caseImage(ctx context.Context, name, gradedOn string) (string, error) {
	if gradedOn != "" {
		earlier, _, err := e.findSoftware(ctx, gradedOn)
		if err != nil {
			return "", err
		}
		name = earlier.ID
	}
	base, err := e.obtain(ctx, name)
	if err != nil {
		return "", err
	}
	return e.agentImage(ctx, base)
}

// agentImage returns the tag of base with the helper and Node's code cache added, and builds that if it does not exist.
func (e *Engine) agentImage(ctx context.Context, base image) (string, error) {
	if len(base.volumes) > 0 {
		return "", fmt.Errorf("the image %s cannot be used: a program could write without limit to its VOLUME %s, "+
			"and leave files there for the next check", base.name, base.volumes[0])
	}
	// The helper's ID is spelled out so that a lab with no Docker can tell whether the image suits it.
	tag := "lab-agent:" + helper.ID() + "-" + softwareDigest(base.id)
	dockerfile := slices.Concat(agentDockerfile, codeCacheDockerfile)
	return tag, e.ensure(ctx, tag, func() error { return e.buildWithHelper(ctx, tag, dockerfile, base) })
}

// AIImage returns the tag of the model server's image, and builds it if it does
// not exist. That needs no registry. The image's entry point is the helper.
func (e *Engine) AIImage(ctx context.Context) (string, error) {
	tag := "lab-ai:" + digest(aiDockerfile, helper.ID())
	return tag, e.ensure(ctx, tag, func() error {
		server, err := e.api.ServerVersion(ctx, client.ServerVersionOptions{})
		if err != nil {
			return fmt.Errorf("the engine did not name its architecture: %w", err)
		}
		return e.buildWithHelper(ctx, tag, aiDockerfile, image{arch: server.Arch})
	})
}

// An image is one that the engine holds.
type image struct {
	name, id, arch string
	volumes        []string
}

// labImage returns the image that holds the lab's software, without the helper.
func (e *Engine) labImage(ctx context.Context, lab *labs.Lab) (image, error) {
	pinned, ok, err := e.pinnedImage(ctx, lab)
	switch {
	case ok || err != nil:
		return pinned, err
	case lab.Dockerfile != "":
		return e.buildLabImage(ctx, lab)
	case lab.Image != "":
		return e.obtain(ctx, lab.Image)
	default:
		return e.base(ctx, lab, nil)
	}
}

// recipe is a lab's own Dockerfile.
type recipe struct {
	name       string
	dockerfile []byte
	// context is a tar file of its folder.
	context []byte
}

func readRecipe(lab *labs.Lab) (recipe, error) {
	file := path.Join(lab.Dir, lab.Dockerfile)
	dockerfile, err := fs.ReadFile(lab.FS, file)
	if err != nil {
		return recipe{}, fmt.Errorf("the lab's Dockerfile cannot be read: %w", err)
	}
	archive, err := archiveFolder(lab.FS, path.Dir(file))
	if err != nil {
		return recipe{}, fmt.Errorf("the folder of the lab's Dockerfile cannot be read: %w", err)
	}
	return recipe{name: path.Base(file), dockerfile: dockerfile, context: archive}, nil
}

// tag names what the recipe builds on the image with this id.
func (r recipe) tag(baseID string) string {
	return customRepository + ":" + digest(r.context, r.name, baseID)
}

func (e *Engine) buildLabImage(ctx context.Context, lab *labs.Lab) (image, error) {
	own, err := readRecipe(lab)
	if err != nil {
		return image{}, err
	}
	var base image
	if _, declared := baseArgument(own.dockerfile); declared {
		if base, err = e.base(ctx, lab, own.dockerfile); err != nil {
			return image{}, err
		}
	}
	tag := own.tag(base.id)
	if err := e.ensure(ctx, tag, func() error { return e.build(ctx, tag, own.context, own.name, base) }); err != nil {
		return image{}, err
	}
	return e.inspect(ctx, tag)
}

func (e *Engine) buildWithHelper(ctx context.Context, tag string, dockerfile []byte, base image) error {
	file, err := helper.Path(ctx, base.arch, e.opts.Progress)
	if err != nil {
		return err
	}
	binary, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	archive, err := archiveFiles([]labs.File{
		{Path: "Dockerfile", Data: dockerfile},
		{Path: "lab-helper", Data: binary, Executable: true},
	})
	if err != nil {
		return err
	}
	return e.build(ctx, tag, archive, "Dockerfile", base)
}

func digest(content []byte, inputs ...string) string {
	sum := sha256.New()
	sum.Write(content)
	fmt.Fprintf(sum, "%q", inputs)
	return fmt.Sprintf("%x", sum.Sum(nil)[:6])
}

func (e *Engine) ensure(ctx context.Context, tag string, build func() error) error {
	_, err := e.inspect(ctx, tag)
	if errdefs.IsNotFound(err) {
		return build()
	}
	return err
}

func (e *Engine) inspect(ctx context.Context, name string) (image, error) {
	found, err := e.api.ImageInspect(ctx, name)
	if err != nil {
		return image{}, fmt.Errorf("the image %s could not be looked up: %w", name, err)
	}
	held := image{name: name, id: found.ID, arch: found.Architecture}
	if found.Config != nil {
		held.volumes = slices.Sorted(maps.Keys(found.Config.Volumes))
	}
	return held, nil
}

func (e *Engine) firstPresent(ctx context.Context, names []string) (found image, err error) {
	for _, name := range names {
		if found, err = e.inspect(ctx, name); !errdefs.IsNotFound(err) {
			break
		}
	}
	return found, err
}

// obtain returns the first image that is present, or else pulls the first.
func (e *Engine) obtain(ctx context.Context, names ...string) (image, error) {
	if found, err := e.firstPresent(ctx, names); !errdefs.IsNotFound(err) {
		return found, err
	}
	if err := e.pull(ctx, names[0], pullPatience); err != nil {
		return image{}, msg.New("engine.not_pulled", "image", names[0], "cause", err)
	}
	return e.inspect(ctx, names[0])
}
