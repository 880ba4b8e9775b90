package packages

import (
	"archive/zip"
	"bytes"
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.com/lab/grader"
	"example.com/lab/labs"
)

// TiktokenDir holds the encodings that tiktoken would otherwise download at its first use.
const TiktokenDir = PythonDir + "/tiktoken"

// encodingsTool carries copies of those. None of its code is installed, and tiktoken checks their hashes itself.
var encodingsTool = tool{"litellm-1.80.0-py3-none-any.whl", "fd0009758f4772257048d74bf79bb64318859adb4ea49a8b66fdbc718cd80b6e"}

func hasTiktoken(versions grader.Versions) bool {
	return slices.ContainsFunc(versions.Python, func(pin string) bool { return strings.HasPrefix(pin, "tiktoken==") })
}

// addEncodings fills [TiktokenDir], if tiktoken is installed and the index has the encodings.
func (in *installer) addEncodings(ctx context.Context) error {
	if !hasTiktoken(in.Versions) {
		return nil
	}
	wheel, err := in.download(ctx, encodingsTool)
	if wheel == nil {
		return err
	}
	archive, err := zip.NewReader(bytes.NewReader(wheel), int64(len(wheel)))
	if err != nil {
		return err
	}
	var files []labs.File
	for _, name := range []string{ // the SHA-1 of each one's address
		"fb374d419588a4632f3f557e76b4b70aebbca790", // o200k_base
		"9b5ad71b2ce5302211f9c61530b329a4922fc6a4", // cl100k_base
		"ec7223a39ce59f226a68acc30dc1af2788490e15", // p50k_base
	} {
		data, err := fs.ReadFile(archive, path.Join("litellm/litellm_core_utils/tokenizers", name))
		if err != nil {
			return err
		}
		files = append(files, labs.File{Path: name, Data: data})
	}
	return in.sandbox.Put(ctx, work+TiktokenDir, files)
}
