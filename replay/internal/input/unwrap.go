package input

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"golang.org/x/text/transform"

	"github.com/pgntool/pgntool/replay/internal/packed"
)

// maxLayers bounds archives and compression inside each other.
const maxLayers = 8

// unwrap takes off layers of compression and encoding until text is left. It returns
// no source if it has put an archive on the stack, or has skipped a member.
func (f *Feed) unwrap(ctx context.Context, source *Origin, in *stream, layers int) (*Origin, error) {
	for decoded := false; ; layers++ {
		head := in.peek()
		wrapper := formatOf(head)
		encoding := f.Encoding.streamFor(head)
		switch {
		case layers > maxLayers:
			return nil, fmt.Errorf("%s: archives are nested more than %d deep", source.Name, maxLayers)
		case packed.IsStart(head), len(head) == 0 && in.hasEnded() && hasPackName(source.Name):
			return f.acceptPack(source, in), nil
		case wrapper.hasDirectory():
			return nil, f.spool(source, wrapper, in, layers)
		case wrapper == tarFormat:
			f.openTar(source, in, layers)
			return nil, nil
		case wrapper != plainText:
			source.format = wrapper
			source.wasCompressed = true
			in = f.startDecompressing(ctx, source.Name, wrapper, in, layers)
		case encoding != nil && !decoded:
			decoded = true
			text := transform.NewReader(in, encoding.NewDecoder())
			in = startStream(ctx, func(s *stream) error { return s.pump(text) })
		default:
			return f.acceptText(source, head, in)
		}
	}
}

func (f *Feed) startDecompressing(ctx context.Context, name string, wrapper format, in io.Reader, layers int) *stream {
	return startStream(ctx, func(s *stream) error { return f.decompress(s, name, wrapper, in, layers) })
}

// acceptText gives a source its text, unless the head shows that it is something else.
func (f *Feed) acceptText(source *Origin, head []byte, in *stream) (*Origin, error) {
	source.head = slices.Clone(head)
	source.stretches = in
	source.Form, _ = formOf(head)
	kind := foreignKind(source.Name, head)
	if len(head) == 0 && in.hasEnded() && source.Member && !source.wasCompressed && isWrappedName(source.Name) {
		kind = "an empty file"
	}
	if kind != "" {
		return nil, f.refuse(source, kind, in)
	}
	return source, nil
}

// refuse fails for a source that is not PGN, unless it is a member, which is skipped.
func (f *Feed) refuse(source *Origin, kind string, rest io.Reader) error {
	reason := source.notPGN(kind)
	if !source.Member {
		return reason
	}
	_, err := io.Copy(io.Discard, rest) // so that its producer ends, and closes the file
	if errors.Is(err, errVolume) {
		reason = volumeError(source.Name)
	} else if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
		return describe(source.Name, source.format, err) // damage made it look foreign
	}
	f.Skip(reason)
	return nil
}
