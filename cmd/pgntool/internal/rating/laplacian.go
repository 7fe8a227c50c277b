package rating

import "slices"

// link joins two players. Its weight is how hard it is to change the lead of one over the other.
type link struct {
	a, b   int32
	weight float64
}

// laplacian is the matrix of a connected graph: times x, it gives each player the weighted sum of their leads in x.
type laplacian struct {
	links []link
	// guide stays useful while the weights change a little. It is nil when a new one is due.
	guide factors
}

// solve finds an x that the matrix turns into nearly target, by preconditioned conjugate gradients. target must sum to 0.
func (l *laplacian) solve(target []float64) []float64 {
	const (
		tolerance  = 1e-3
		manyRounds = 25
		mostRounds = 500
	)
	if l.guide == nil {
		l.guide = factorise(len(target), l.links)
	}
	x := make([]float64, len(target))
	image := make([]float64, len(target))
	rest := slices.Clone(target)
	guess := l.guide.solve(nil, rest)
	direction := slices.Clone(guess)
	size := dot(rest, guess)
	rounds := 0
	for enough := size * tolerance * tolerance; size > enough && rounds < mostRounds; rounds++ {
		l.multiply(image, direction)
		length := size / dot(direction, image)
		addScaled(x, length, direction)
		addScaled(rest, -length, image)
		guess = l.guide.solve(guess, rest)
		before := size
		size = dot(rest, guess)
		for i := range direction {
			direction[i] = guess[i] + size/before*direction[i]
		}
	}
	if rounds > manyRounds {
		l.guide = nil
	}
	return x
}

func (l *laplacian) multiply(dst, x []float64) {
	clear(dst)
	for _, link := range l.links {
		pull := link.weight * (x[link.a] - x[link.b])
		dst[link.a] += pull
		dst[link.b] -= pull
	}
}

func dot(x, y []float64) (sum float64) {
	for i := range x {
		sum += x[i] * y[i]
	}
	return sum
}

func addScaled(dst []float64, scale float64, x []float64) {
	for i := range dst {
		dst[i] += scale * x[i]
	}
}

// centre makes the mean 0.
func centre(x []float64) {
	sum := 0.0
	for _, value := range x {
		sum += value
	}
	for i := range x {
		x[i] -= sum / float64(len(x))
	}
}
