package columnar

// dictionary numbers the words of a chunk in the order in which they first appear. Each word keeps its length before it.
type dictionary struct {
	indexOf map[string]int32
	words   []word
	plain   []byte  // the words, as their page has them
	indexes []int32 // used again for each page
}

type word struct {
	text string
	// follower is the word that came after this one last time. Games repeat a value, or the names of their tags in turn.
	follower int32
}

func (d *dictionary) reset() {
	if d.indexOf == nil {
		d.indexOf = map[string]int32{}
	}
	clear(d.indexOf)
	d.words = d.words[:0]
	d.plain = d.plain[:0]
}

// lookUp finds the indexes of a page's words.
func (d *dictionary) lookUp(values []byte) []int32 {
	indexes := d.indexes[:0]
	var index int32
	for len(values) > 0 {
		next := values[:Word.sizeOfFirst(values)]
		values = values[len(next):]
		if len(indexes) == 0 {
			index = d.add(next)
		} else {
			index = d.after(index, next)
		}
		indexes = append(indexes, index)
	}
	d.indexes = indexes
	return indexes
}

func (d *dictionary) after(last int32, text []byte) int32 {
	if guess := d.words[last].follower; d.words[guess].text == string(text) {
		return guess
	}
	index := d.add(text)
	d.words[last].follower = index
	return index
}

func (d *dictionary) add(text []byte) int32 {
	index, known := d.indexOf[string(text)]
	if !known {
		index = int32(len(d.words))
		added := word{text: string(text), follower: index}
		d.indexOf[added.text] = index
		d.words = append(d.words, added)
		d.plain = append(d.plain, text...)
	}
	return index
}
