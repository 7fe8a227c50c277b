//go:build !linux

package heap

func preferHugePages(int) {}

func hasTightLimit() bool { return false }
