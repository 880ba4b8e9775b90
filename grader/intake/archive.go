package intake

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"math"
	"path"
	"strconv"
	"strings"

	"example.com/lab/internal/base/msg"
	"example.com/lab/internal/base/stamp"
)

// unpack lists an archive. It holds at most limit bytes of a tar file's content.
func (n *names) unpack(archive item, limit int64) ([]item, error) {
	if err := checkRegular(archive); err != nil {
		return nil, err
	}
	if most := max(maxArchive, 2*limit); archive.size > most {
		return nil, invalid(msg.New("intake.archive-too-large", "name", strconv.Quote(archive.path), "size", size(archive.size), "limit", size(most)))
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
		return invalid(msg.New("intake.damaged", "name", strconv.Quote(archive.path), "cause", err.Error()))
	}
	var items []item
	switch {
	case packingOf(data) == unsupported:
		err = invalid(msg.New("intake.found-rar", "name", strconv.Quote(archive.path)))
	case isZip(archive.path, data):
		items, err = n.listZip(data, blame)
	default:
		items, err = n.listTar(data, limit)
	}
	if err != nil {
		return nil, blame(err)
	}
	return items, nil
}

func (n *names) listZip(data []byte, blame func(error) error) ([]item, error) {
	index := &budgetReader{bytes.NewReader(data), maxIndex}
	z, err := zip.NewReader(index, int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, err
	}
	index.left = math.MaxInt64
	var items []item
	for _, f := range z.File {
		it := zipItem(f, blame)
		it.path, err = n.clean(f.Name)
		if err != nil {
			return nil, err
		}
		if f.Flags&1 != 0 {
			return nil, invalid(msg.New("intake.password"))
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
	b.left -= int64(len(p))
	if b.left < 0 {
		return 0, invalid(msg.New("intake.index-too-long", "limit", size(maxIndex)))
	}
	return b.r.ReadAt(p, off)
}

// listTar goes through the archive twice, since only its names say what is
// litter, and litter does not count towards the limit.
func (n *names) listTar(data []byte, limit int64) ([]item, error) {
	var listed []item
	err := n.eachInTar(data, func(it item, _ io.Reader) error {
		listed = append(listed, it)
		if len(listed) > maxTarNames {
			return invalid(msg.New("intake.archive-too-many", "limit", maxListed))
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	environments := findEnvironments(listed)
	var items []item
	left := limit
	err = n.eachInTar(data, func(it item, content io.Reader) error {
		litter := environments.litterIn(it.path)
		isStamp := path.Base(litter) == stamp.Name && it.size <= min(left, maxStamp)
		switch {
		case len(items) > maxListed:
			return invalid(msg.New("intake.archive-too-many", "limit", maxListed))
		case litter != "" && !isStamp:
			if len(items) == 0 || items[len(items)-1].path != litter {
				items = append(items, litterItem(litter))
			}
			return nil
		case it.size > left:
			return tooLarge(it, limit)
		}
		data, err := io.ReadAll(content)
		left -= it.size
		items = append(items, memoryItem(it.path, it.mode, data))
		return err
	})
	return items, err
}

// eachInTar calls visit for every entry but the folders, until it fails.
func (n *names) eachInTar(data []byte, visit func(item, io.Reader) error) error {
	r, err := decompressed(bytes.NewReader(data))
	if err != nil {
		return err
	}
	scanned := &io.LimitedReader{R: r, N: maxScanned}
	err = n.visitTar(tar.NewReader(scanned), visit)
	if err == nil {
		_, err = io.Copy(io.Discard, scanned) // the checksum comes last
	}
	if scanned.N == 0 {
		return invalid(msg.New("intake.unpacks-too-large", "limit", size(maxScanned)))
	}
	return err
}

func (n *names) visitTar(t *tar.Reader, visit func(item, io.Reader) error) error {
	for {
		h, err := t.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
			return err
		}
		name, err := n.clean(h.Name)
		if err != nil {
			return err
		}
		if h.Typeflag == tar.TypeXGlobalHeader || tarMode(h).IsDir() {
			continue
		}
		if err := visit(item{path: name, mode: tarMode(h), size: h.Size}, t); err != nil {
			return err
		}
	}
}

// tarMode counts a hard link as a link; archive/tar shows it as an empty file.
func tarMode(h *tar.Header) fs.FileMode {
	if h.Typeflag == tar.TypeLink {
		return fs.ModeSymlink
	}
	return h.FileInfo().Mode()
}
