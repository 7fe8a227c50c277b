package input

import (
	"archive/tar"
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
)

// The kinds of entry that GNU tar adds for volumes.
const tarLabel, tarContinued = 'V', 'M'

// openTar puts a tar archive on the stack. It is read as it comes, so it needs no temporary file.
func (f *Feed) openTar(source *Origin, in io.Reader, layers int) {
	t := &tarMembers{feed: f, name: source.Name, in: bufio.NewReaderSize(in, headSize)}
	t.start()
	// Only the compression around a tar archive can find damage in a member.
	wrapper := cmp.Or(source.format, tarFormat)
	a := &archive{feed: f, source: source, format: wrapper, layers: layers, next: t.next, release: func() {}}
	a.push()
}

type tarMembers struct {
	feed    *Feed
	name    string
	in      *bufio.Reader
	watched *watched
	reader  *tar.Reader
}

func (t *tarMembers) start() {
	t.watched = &watched{Reader: t.in}
	t.reader = tar.NewReader(t.watched)
}

func (t *tarMembers) next() (member, error) {
	for {
		header, err := t.reader.Next()
		switch {
		case errors.Is(err, io.EOF) && t.watched.ended:
			return member{}, io.ErrUnexpectedEOF // a whole archive ends in two blocks of zeros
		case errors.Is(err, io.EOF):
			if err := t.startAnother(); err != nil {
				return member{}, err
			}
		case err != nil:
			return member{}, err
		case !isWanted(header.Name) || header.Typeflag == tar.TypeDir || header.Typeflag == tarLabel:
		case header.Typeflag == tarContinued:
			t.feed.Skip(&NotPGNError{Name: t.name + "/" + header.Name, Kind: "the rest of a file from another volume", mayHoldGames: true})
		case header.Linkname != "":
			t.feed.Notify(fmt.Sprintf("skipped %s/%s: it is a link to %s", t.name, header.Name, header.Linkname))
		default:
			open := func() (io.ReadCloser, error) { return io.NopCloser(t.reader), nil }
			return member{strings.TrimPrefix(header.Name, "./"), open}, nil
		}
	}
}

// startAnother goes on to a concatenated archive. Reading to the end also verifies the compression's checksum.
func (t *tarMembers) startAnother() error {
	if _, err := skipAny(t.in, "\x00"); err != nil {
		return err
	}
	head, _ := t.in.Peek(headSize) // an error comes again
	if formatOf(head) == tarFormat {
		t.start()
		return nil
	}
	t.feed.ignoreTrailing(t.name, tarFormat, head)
	_, err := io.Copy(io.Discard, t.in)
	return cmp.Or(err, io.EOF)
}
