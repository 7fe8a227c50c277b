package packed

// Unpacked is a body that holds the same streams without compression, where a fuzzer can reach them.
func Unpacked(body []byte) []byte {
	var d directory
	if err := d.parse(body); err != nil {
		panic(err)
	}
	var listing, frames []byte
	for _, s := range d.streams {
		data, _ := s.unpack()
		if len(data) < smallStream {
			listing = appendSized(listing, data)
			continue
		}
		listing = appendNumber(appendNumber(listing, len(data)), len(data))
		frames = append(frames, data...)
	}
	return append(appendSized(appendNumber(nil, len(listing)), listing), frames...)
}
