package field

import (
	"fmt"
	"slices"
	"strings"
)

// EditableTag checks the name of a tag that a user wants to change. A well-known name may be in any case, and gets its usual one.
func EditableTag(name string) (string, error) {
	if i := slices.IndexFunc(usualTags, func(usual string) bool { return strings.EqualFold(usual, name) }); i >= 0 {
		name = usualTags[i]
	}
	switch {
	case name == "Result" || name == "FEN" || name == "SetUp" || name == "Variant":
		return "", fmt.Errorf("the tag %s cannot be changed, since the moves must agree with it", name)
	case !IsTagName(name) || strings.HasPrefix(name, TagPrefix):
		return "", fmt.Errorf("%q is no name for a tag: use one word, such as Event", name)
	}
	return name, nil
}
