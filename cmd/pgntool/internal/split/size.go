package split

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// ParseSize reads "500000", "100M" or "1.5GB". As in coreutils, M and MiB are powers of 1024 and MB of 1000.
func ParseSize(text string) (int64, error) {
	wrong := fmt.Errorf("--bytes %q: write a size such as 500K, 100M or 2G", text)
	parts := regexp.MustCompile(`^(\d+(?:\.\d+)?) ?([KMGT]?)(IB|B|)$`).FindStringSubmatch(strings.ToUpper(text))
	if parts == nil {
		return 0, wrong
	}
	size, _ := strconv.ParseFloat(parts[1], 64)
	base := 1024.0
	if parts[3] == "B" {
		base = 1000
	}
	if parts[2] != "" {
		size *= math.Pow(base, float64(strings.Index("KMGT", parts[2])+1))
	}
	if size < 1 || size >= 1<<62 {
		return 0, wrong
	}
	return int64(size), nil
}
