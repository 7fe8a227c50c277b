package pgn

import "slices"

// Tag is a tag pair. Its value is unescaped UTF-8.
type Tag struct {
	Name, Value []byte
	Offset      int // in [Transcript.Text]
}

// Header is a game's tags, in their order.
type Header struct {
	Tags []Tag

	spare    []byte // text that is not in the input as it stands
	supplier TagSupplier
}

// TagSupplier holds a game's tags back, so that those cost nothing which nobody asks for.
type TagSupplier interface {
	Tag(name string) []byte
	AppendTags(dst []Tag) []Tag
}

// DeferTags leaves all tags to a supplier. Tags is then empty until [Header.LoadTags], which the other methods call if they must.
func (h *Header) DeferTags(supplier TagSupplier) {
	h.BorrowTags(nil)
	h.supplier = supplier
}

// LoadTags fills Tags in, if they were deferred.
func (h *Header) LoadTags() {
	if h.supplier != nil {
		h.Tags, h.supplier = h.supplier.AppendTags(h.Tags), nil
	}
}

// Tag is the value of the named tag, or nil if the game lacks it.
func (h *Header) Tag(name string) []byte {
	if i := h.tagIndex(name); i >= 0 {
		return slices.Clip(h.Tags[i].Value)
	}
	if h.supplier != nil {
		return h.supplier.Tag(name)
	}
	return nil
}

func (h *Header) tagIndex(name string) int {
	for i := range h.Tags {
		// Many names have one length, and the first byte spares most of them a call.
		if held := h.Tags[i].Name; len(held) == len(name) && (name == "" || held[0] == name[0]) && string(held) == name {
			return i
		}
	}
	return -1
}

// SetTag gives the named tag a copy of value, and adds the tag last if it is new.
func (h *Header) SetTag(name string, value []byte) {
	h.LoadTags()
	i := h.tagIndex(name)
	if i < 0 {
		i = len(h.Tags)
		h.Tags = append(h.Tags, Tag{Name: keep(h, name)})
	}
	h.Tags[i].Value = keep(h, value)
}

// DeleteTag removes the named tag, if the game has it.
func (h *Header) DeleteTag(name string) {
	h.LoadTags()
	if i := h.tagIndex(name); i >= 0 {
		h.Tags = slices.Delete(h.Tags, i, i+1)
	}
}

// BorrowTags replaces all tags, in the memory of the old ones. It does not copy their text.
func (h *Header) BorrowTags(tags []Tag) {
	h.Tags = append(h.Tags[:0], tags...)
	h.spare = h.spare[:0]
	h.supplier = nil
}

// clone keeps the spare text at its offsets.
func (h *Header) clone() Header {
	h.LoadTags()
	clone := Header{Tags: make([]Tag, len(h.Tags)), spare: slices.Clone(h.spare)}
	for i, tag := range h.Tags {
		clone.Tags[i] = Tag{Name: keep(&clone, tag.Name), Value: keep(&clone, tag.Value), Offset: tag.Offset}
	}
	return clone
}

// keep copies text into memory that lasts until the header is used for another game.
func keep[T string | []byte](h *Header, text T) []byte {
	start := len(h.spare)
	h.spare = append(h.spare, text...)
	return h.kept(start)
}

// kept is what spare has gained since start. It is never nil, as a missing tag is.
func (h *Header) kept(start int) []byte {
	if start == len(h.spare) {
		return []byte{}
	}
	return h.spare[start:len(h.spare):len(h.spare)]
}
