package crash

import (
	"errors"
	"testing"

	"github.com/pgntool/pgntool/replay/batch"
)

func TestAPanicBecomesAnError(t *testing.T) {
	err := Catch(func() error { panic("oops") })
	if caught, ok := errors.AsType[*batch.PanicError](err); !ok || caught.Cause != "oops" {
		t.Errorf("got %v", err)
	}
}
