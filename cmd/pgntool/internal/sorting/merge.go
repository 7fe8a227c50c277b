package sorting

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
)

// run reads one sorted part of the temporary file.
type run struct {
	number int
	reader *bufio.Reader
	head   record
}

// advance reads the next record into head. After the last it returns [io.EOF].
func (r *run) advance() error {
	header, err := r.reader.Peek(headerSize)
	if err != nil {
		return err
	}
	size := record(header).size()
	r.head = slices.Grow(r.head[:0], size)[:size]
	_, err = io.ReadFull(r.reader, r.head)
	return err
}

// queue is the runs that have records left, with the least head last.
type queue []*run

// advance moves a run to its next record, and to its place in the queue if it has one.
func (q *queue) advance(r *run) error {
	err := r.advance()
	if errors.Is(err, io.EOF) {
		return nil
	}
	if err != nil {
		return err
	}
	place, _ := slices.BinarySearchFunc(*q, r, func(a, b *run) int {
		return cmp.Or(bytes.Compare(b.head.key(), a.head.key()), b.number-a.number)
	})
	*q = slices.Insert(*q, place, r)
	return nil
}

func (s *Sorter) merge(take func(value []byte) error) error {
	const readSize = 32 << 10
	var runs queue
	var start int64
	for number, end := range s.runEnds {
		reader := bufio.NewReaderSize(io.NewSectionReader(&s.spilled, start, end-start), readSize)
		if err := runs.advance(&run{number: number, reader: reader}); err != nil {
			return err
		}
		start = end
	}
	for len(runs) > 0 {
		least := runs[len(runs)-1]
		runs = runs[:len(runs)-1]
		if err := take(least.head.value()); err != nil {
			return err
		}
		if err := runs.advance(least); err != nil {
			return err
		}
	}
	return nil
}
