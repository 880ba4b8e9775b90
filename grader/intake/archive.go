package intake

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// archiveSuffix returns the end of a name that marks it as an archive, or "".
func archiveSuffix(name string) string {
	for _, suffix := range []string{".zip", ".tar.gz", ".tgz", ".tar"} {
		if n := len(name) - len(suffix); n >= 0 && strings.EqualFold(name[n:], suffix) {
			return name[n:]
		}
	}
	return ""
}

// unpack lists an archive. It holds at most limit bytes of a tar file's content.
func unpack(archive item, limit int64) ([]item, error) {
	if err := checkRegular(archive); err != nil {
		return nil, err
	}
	if most := max(maxArchive, 2*limit); archive.size > most {
		return nil, invalidf("%q has %s; the limit for an archive is %s", archive.path, size(archive.size), size(most))
	}
	// Once the archive is in memory, whatever fails is the archive's fault and
	// not the disk's.
	data, err := archive.read()
	if err != nil {
		return nil, err
	}
	blame := func(err error) error {
		if _, ok := errors.AsType[*InvalidError](err); ok {
			return err
		}
		return invalidf("%q is damaged, or not the kind of archive that its name says (%v)", archive.path, err)
	}
	var items []item
	if strings.EqualFold(archiveSuffix(archive.path), ".zip") {
		items, err = listZip(data, blame)
	} else {
		items, err = listTar(data, limit)
	}
	if err != nil {
		return nil, blame(err)
	}
	return items, nil
}

func listZip(data []byte, blame func(error) error) ([]item, error) {
	index := &budgetReader{bytes.NewReader(data), maxIndex}
	z, err := zip.NewReader(index, int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, err
	}
	index.left = math.MaxInt64
	var items []item
	for _, f := range z.File {
		it := zipItem(f, blame)
		if it.path, err = cleanName(f.Name); err != nil {
			return nil, err
		}
		if f.Flags&1 != 0 {
			return nil, invalidf("the zip file is protected by a password")
		}
		if !isZipFolder(f) {
			items = append(items, it)
		}
	}
	return items, nil
}

func isZipFolder(f *zip.File) bool { return f.Mode().IsDir() || strings.HasSuffix(f.Name, `\`) }

// zipItem passes each error in reading the file through blame.
func zipItem(f *zip.File, blame func(error) error) item {
	return item{f.Name, f.Mode(), int64(min(f.UncompressedSize64, math.MaxInt64)), func() (io.ReadCloser, error) {
		r, err := f.Open()
		if err != nil {
			return nil, blame(err)
		}
		return blamingReader{r, blame}, nil
	}}
}

type blamingReader struct {
	io.ReadCloser
	blame func(error) error
}

func (r blamingReader) Read(p []byte) (int, error) {
	n, err := r.ReadCloser.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = r.blame(err)
	}
	return n, err
}

// budgetReader bounds the list of contents, which archive/zip reads whole.
type budgetReader struct {
	r    io.ReaderAt
	left int64
}

func (b *budgetReader) ReadAt(p []byte, off int64) (int, error) {
	if b.left -= int64(len(p)); b.left < 0 {
		return 0, invalidf("the zip file's list of contents is longer than the limit of %s", size(maxIndex))
	}
	return b.r.ReadAt(p, off)
}

func listTar(data []byte, limit int64) ([]item, error) {
	var r io.Reader = bytes.NewReader(data)
	// Browsers unpack the gzip layer of a download and keep its name.
	if bytes.HasPrefix(data, []byte{0x1f, 0x8b}) {
		z, err := gzip.NewReader(r)
		if err != nil {
			return nil, err
		}
		r = z
	}
	scanned := &io.LimitedReader{R: r, N: maxScanned}
	items, err := readTar(tar.NewReader(scanned), limit)
	if err == nil {
		_, err = io.Copy(io.Discard, scanned) // gzip's checksum comes last
	}
	if scanned.N == 0 {
		return nil, invalidf("the archive unpacks to more than the limit of %s", size(maxScanned))
	}
	return items, err
}

func readTar(t *tar.Reader, limit int64) ([]item, error) {
	var items []item
	for left := limit; len(items) <= maxListed; {
		h, err := t.Next()
		if errors.Is(err, io.EOF) {
			return items, nil
		}
		if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
			return nil, err
		}
		name, err := cleanName(h.Name)
		if err != nil {
			return nil, err
		}
		mode := tarMode(h)
		switch litter := litterIn(name, nil); {
		case h.Typeflag == tar.TypeXGlobalHeader || mode.IsDir():
		case litter != "":
			if len(items) == 0 || items[len(items)-1].path != litter {
				items = append(items, litterItem(litter))
			}
		case h.Size > left:
			return nil, tooLarge(item{path: name, size: h.Size}, limit)
		default:
			content, err := io.ReadAll(t)
			if err != nil {
				return nil, err
			}
			left -= h.Size
			items = append(items, memoryItem(name, mode, content))
		}
	}
	return nil, invalidf("the archive holds more than %d files", maxListed)
}

// tarMode counts a hard link as a link; archive/tar shows it as an empty file.
func tarMode(h *tar.Header) fs.FileMode {
	if h.Typeflag == tar.TypeLink {
		return fs.ModeSymlink
	}
	return h.FileInfo().Mode()
}

// decodeName returns a file name as composed UTF-8, which is how programs spell
// it. Other bytes are read as code page 437, as the zip format prescribes.
func decodeName(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a character
	}
	return norm.NFC.String(name)
}

// cleanName turns a name from an archive into a path below the archive's top.
func cleanName(raw string) (string, error) {
	name := strings.ReplaceAll(decodeName(raw), `\`, "/")
	parts := strings.Split(name, "/")
	switch {
	case len(parts) > maxDepth:
		return "", invalidf("folders are nested more than %d deep at %.80q", maxDepth, name)
	case slices.ContainsFunc(parts, func(part string) bool { return len(part) > maxName }):
		return "", invalidf("the name %.80q is longer than %d bytes", name, maxName)
	case strings.ContainsRune(name, 0):
		return "", invalidf("the name %q holds a NUL character", name)
	case name != "/" && path.IsAbs(name), slices.Contains(parts, ".."), isDrive(parts[0]):
		return "", invalidf("%q would lie outside the submission's folder", name)
	}
	return path.Clean("./" + name), nil
}

func isDrive(part string) bool {
	return len(part) == 2 && part[1] == ':' && unicode.IsLetter(rune(part[0]))
}
