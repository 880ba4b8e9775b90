package packages

import (
	"context"
	"errors"
	"io/fs"

	"example.com/lab/labs"
	"example.com/lab/runner/internal/codecache"
)

// writeCodeCache gives Node's packages one, if that works. With none, programs start cold.
func (in *installer) writeCodeCache(ctx context.Context) error {
	const dir = work + codecache.Dir
	err := in.sandbox.Put(ctx, dir, codeCacheScripts())
	if err != nil {
		return err
	}
	_, err = in.run(ctx, codecache.WriteCommand())
	if _, failed := errors.AsType[*exitError](err); failed {
		_, err = in.run(ctx, "rm -rf "+dir)
	}
	return err
}

func codeCacheScripts() (files []labs.File) {
	entries, _ := fs.ReadDir(codecache.Scripts(), ".") // they are embedded
	for _, entry := range entries {
		data, _ := fs.ReadFile(codecache.Scripts(), entry.Name())
		files = append(files, labs.File{Path: entry.Name(), Data: data})
	}
	return files
}
