//go:build !linux

package heap

func preferHugePages([]byte) {}

func hasTightLimit() bool { return false }
