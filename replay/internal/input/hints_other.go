//go:build !linux

package input

import "os"

func widenPipe(*os.File) {}

func checkReadable(name string) error {
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	return file.Close()
}

func useHugePages([]byte) {}
