package ordered

import (
	"cmp"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// Spread divides a long list of short jobs, such as calls of the system, among the cores.
// It calls work with stretches of the indexes below count, and returns the error of the first stretch that fails.
func Spread(count int, work func(from, to int) error) error {
	const step = 128
	if count <= step {
		return work(0, count)
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	failures := make([]error, (count+step-1)/step)
	for i := range failures {
		stretch := func() error { return work(i*step, min((i+1)*step, count)) }
		group.Go(func() error {
			failures[i] = Catch(stretch)
			return nil
		})
	}
	return cmp.Or(group.Wait(), cmp.Or(failures...))
}
