//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// cluster is a folder with games, and a pgntool that logs its shards and misbehaves once in shard 2.
type cluster struct {
	*testing.T
	folder string
}

func newCluster(t *testing.T, misbehave string) cluster {
	if testing.Short() {
		t.Skip("a scheduler takes a while")
	}
	c := cluster{t, t.TempDir()}
	write(t, filepath.Join(c.folder, "my games.pgn"), read(t, root, "testdata/random.pgn"))
	wrapper := write(t, filepath.Join(c.folder, "wrapper"), `#!/usr/bin/env bash
[[ $* =~ --shard\ ([0-9]) ]] && echo "${BASH_REMATCH[1]}" >> started
if [[ $* == *"--shard 2/"* && ! -e struck ]]; then touch struck; `+misbehave+`; fi
exec pgntool "$@"`)
	if err := os.Chmod(wrapper, 0o755); err != nil {
		t.Fatal(err)
	}
	return c
}

func (c cluster) submit(script, flags string) outcome {
	return shell(c.folder, "HOME=$PWD PGNTOOL=$PWD/wrapper CPUS=1 bash "+filepath.Join(root, "docs/cluster", script)+" out 4 openings "+flags+" 'my games.pgn'")
}

func (c cluster) await(condition string) {
	c.Helper()
	for deadline := time.Now().Add(3 * time.Minute); shell(c.folder, condition).code != 0; time.Sleep(200 * time.Millisecond) {
		if time.Now().After(deadline) {
			c.Fatalf("never: %s\n%+v", condition, shell(c.folder, "squeue; tail out/*.log"))
		}
	}
}

func (c cluster) requireOnlyShardTwoWasRedone() {
	c.Helper()
	if got := shell(c.folder, "sort started | tr -d '\n'; pgntool openings -q --split-by year 'my games.pgn' --format json | cmp - out/total.json"); got.code != 0 || got.stdout != "12234" {
		c.Errorf("got %+v", got)
	}
}

func TestGNUParallelRedoesOnlyTheMissingShard(t *testing.T) {
	need(t, "parallel")
	c := newCluster(t, "exit 3")
	if c.submit("parallel.sh", "--split-by year").code == 0 || shell(c.folder, "test -e out/total.json").code == 0 {
		t.Fatal("a failed shard went unnoticed")
	}
	if got := c.submit("parallel.sh", "--split-by speed"); got.code != 2 {
		t.Errorf("another command may reuse the shards: %+v", got)
	}
	if got := c.submit("parallel.sh", "--split-by year"); got.code != 0 {
		t.Fatalf("got %+v", got)
	}
	c.requireOnlyShardTwoWasRedone()
}

func TestSlurmRedoesOnlyTheKilledTask(t *testing.T) {
	// It submits real jobs, so it uses only a cluster that is named, as .ci/run names its own.
	if os.Getenv("SLURM_CONF") == "" || exec.Command(need(t, "sinfo")).Run() != nil {
		unavailable(t, "SLURM_CONF names no running cluster")
	}
	c := newCluster(t, "exec sleep 600")
	first := c.submit("slurm.sh", "--split-by year")
	jobs := strings.Fields(first.stdout)
	if first.code != 0 || len(jobs) != 4 {
		t.Fatalf("got %+v", first)
	}
	c.await("test -e struck")
	c.await("scancel " + jobs[1] + "_2")
	c.await(`test -z "$(squeue --noheader --jobs ` + jobs[1] + "," + jobs[3] + `)"`)
	if shell(c.folder, "test -e out/total.json").code == 0 {
		t.Fatal("the merge ran without shard 2")
	}
	if got := c.submit("slurm.sh", "--split-by year"); got.code != 0 {
		t.Fatalf("got %+v", got)
	}
	c.await("test -e out/total.json")
	c.requireOnlyShardTwoWasRedone()
}
