package packed

import (
	"bytes"
	"slices"
)

// A game's shape lists its tags, each as the number of its lane from 1. A tag that has no lane, or whose lane
// the game has used, is a 0 with its name and value. The shapes are a column too, since few differ.

// mostLanes keeps rare tags from each costing an index for every game.
const mostLanes = 64

type tagWriter struct {
	games   int
	columns []namedColumn
	// lanes is in the order in which the names first came.
	lanes  []laneWriter
	byName map[string]int

	shapes   [][]byte
	allShape []byte
	// lastLanes is those of the game before, whose names most often come again.
	lastLanes  []int
	dictionary dictionary
	spare      [][][]byte
}

type namedColumn struct {
	columnWriter
	// subject is the name without White or Black.
	subject string
}

type laneWriter struct {
	name   string
	column int
	values [][]byte
}

func (w *tagWriter) reset(games int) {
	for _, lane := range w.lanes {
		w.spare = append(w.spare, lane.values)
	}
	w.games, w.byName = games, map[string]int{}
	w.columns, w.lanes, w.lastLanes = w.columns[:0], w.lanes[:0], w.lastLanes[:0]
	w.shapes, w.allShape = w.shapes[:0], w.allShape[:0]
}

// add takes the next game's tags, as its record has them.
func (w *tagWriter) add(tags []byte) {
	game, start := len(w.shapes), len(w.allShape)
	for i, r := 0, (reader{rest: tags}); len(r.rest) > 0; i++ {
		name, value := r.sized(), r.sized()
		lane := w.laneOf(name, i)
		if lane < 0 || w.lanes[lane].values[game] != nil {
			w.allShape = appendSized(appendSized(append(w.allShape, 0), name), value)
			continue
		}
		w.lanes[lane].values[game] = value
		w.allShape = append(w.allShape, byte(lane+1))
	}
	w.shapes = append(w.shapes, w.allShape[start:])
}

// laneOf is for the ith tag of a game. It is -1 if no lane is left.
func (w *tagWriter) laneOf(name []byte, i int) int {
	if i == len(w.lastLanes) {
		w.lastLanes = append(w.lastLanes, -1)
	}
	if lane := w.lastLanes[i]; lane >= 0 && w.lanes[lane].name == string(name) {
		return lane
	}
	lane, isKnown := w.byName[string(name)]
	if !isKnown {
		lane = w.addLane(name)
	}
	w.lastLanes[i] = lane
	return lane
}

func (w *tagWriter) addLane(name []byte) int {
	if len(w.lanes) == mostLanes {
		return -1
	}
	lane := laneWriter{name: string(name), column: w.columnFor(name)}
	if last := len(w.spare) - 1; last >= 0 {
		lane.values, w.spare = w.spare[last], w.spare[:last]
	}
	lane.values = resized(lane.values, w.games)
	clear(lane.values)
	w.columns[lane.column].lanes = append(w.columns[lane.column].lanes, lane.values)
	w.byName[lane.name] = len(w.lanes)
	w.lanes = append(w.lanes, lane)
	return len(w.lanes) - 1
}

func (w *tagWriter) columnFor(name []byte) int {
	subject := string(name)
	if bytes.HasPrefix(name, []byte("White")) || bytes.HasPrefix(name, []byte("Black")) {
		subject = "*" + subject[len("White"):]
	}
	i := slices.IndexFunc(w.columns, func(c namedColumn) bool { return c.subject == subject && len(c.lanes) < mostLanesInColumn })
	if i < 0 {
		i = len(w.columns)
		w.columns = append(w.columns, namedColumn{subject: subject})
	}
	return i
}

const mostLanesInColumn = 2

func (w *tagWriter) writeTo(streams *streamWriter) {
	var catalogue []byte
	for _, lane := range w.lanes {
		catalogue = appendSized(append(catalogue, byte(lane.column)), lane.name)
	}
	streams.add(catalogue)
	shapes := columnWriter{lanes: [][][]byte{w.shapes}}
	shapes.writeTo(streams, &w.dictionary)
	for i := range w.columns {
		w.columns[i].writeTo(streams, &w.dictionary)
	}
}
