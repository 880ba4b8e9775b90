package codecache

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path"
)

// Command is the role of lab-helper that calls [AddToImage].
const Command = "code-cache"

// AddToImage writes the cache into the root file system, as a step of an image's build.
// An image whose Node cannot have one stays as it is, and log is told why.
func AddToImage(log io.Writer) error {
	_, err := os.Lstat(path.Dir(Dir))
	if err == nil {
		fmt.Fprintln(log, "no code cache: the image has its own", path.Dir(Dir))
		return nil
	}
	err = os.CopyFS(Dir, Scripts())
	if err != nil {
		return err
	}

	write := exec.Command("sh", "-c", WriteCommand())
	write.Dir, write.Stderr = "/", log
	err = write.Run()
	if err != nil {
		fmt.Fprintln(log, "no code cache:", err)
		return os.RemoveAll(path.Dir(Dir))
	}
	return nil
}

// Present reports whether this sandbox has a cache. One that failed its test has been removed.
func Present() bool {
	_, err := os.Stat(Dir + "/index.json")
	return err == nil
}
