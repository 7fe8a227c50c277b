package count

import (
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"testing"
)

func TestDecimalsAddUpAsRationalsDo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		var sum exact
		want := new(big.Rat)
		values := 1 + random.Int64N(20)
		for range values {
			text := strconv.FormatInt(random.Int64N(2e14)-1e14, 10) + "e" + strconv.Itoa(random.IntN(16)-15)
			n, _ := strconv.ParseFloat(text, 64)
			sum = sum.plus(exactOf(n))
			added, _ := new(big.Rat).SetString(text)
			want.Add(want, added)
		}
		text := string(sum.append(nil))
		if got, _ := new(big.Rat).SetString(text); got.Cmp(want) != 0 {
			t.Fatalf("the sum is %s, want %s", text, want.FloatString(decimals))
		}
		if again, ok := parseExact(text); !ok || again != sum {
			t.Fatalf("%s reads back as %s", text, again.append(nil))
		}
		if mean, _ := want.Quo(want, big.NewRat(values, 1)).Float64(); sum.over(values) != mean {
			t.Fatalf("the mean of %s is %v, want %v", text, sum.over(values), mean)
		}
	}
}

func TestASumThatDoesNotFitStaysTooLarge(t *testing.T) {
	for _, value := range []float64{9e18, -9e18} {
		var sum exact
		for range 20_000 {
			sum = sum.plus(exactOf(value))
		}
		if sum.plus(exactOf(-value)) != tooLarge {
			t.Errorf("many times %v is %s", value, sum.append(nil))
		}
	}
}

func TestOnlyPlainDecimalsAreSums(t *testing.T) {
	for _, text := range []string{"", "-", "1e3", "+1", "--1", "1.2.3", "1_0", "0.1234567890123456", "999999999999999999999999"} {
		if _, ok := parseExact(text); ok {
			t.Errorf("%q was read", text)
		}
	}
}

func TestExtremesKeepTheirValues(t *testing.T) {
	values := []float64{-math.MaxFloat64, -2.5, -1e-300, 0, 1e-300, 7, math.MaxFloat64}
	for i, low := range values {
		for _, high := range values[i:] {
			for k, want := range map[kind]float64{minKind: low, maxKind: high} {
				numbers := []int64{0}
				k.take(numbers, low)
				k.take(numbers, high)
				if got := k.value(numbers); got != want {
					t.Errorf("the %s of %v and %v is %v", k, low, high, got)
				}
			}
		}
	}
}
