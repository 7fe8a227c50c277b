#!/usr/bin/env bash
# Runs a report in N shards with GNU parallel, and merges them into DIR/total.json.
# After a failure, run it again: only the missing shards are redone.
#
# usage: parallel.sh DIR N stats|count|openings|tree [flags] FILE...
#
# The variable PARALLEL gives GNU parallel its options, such as hosts that share the files:
#   PARALLEL='--sshlogin a,b --workdir . --jobs 1' parallel.sh ...
set -euo pipefail
# shellcheck source=docs/cluster/common.sh
source "$(dirname "$0")/common.sh"

# Each shard uses all the cores of its machine, so by default they run one at a time.
export PARALLEL="--jobs 1 ${PARALLEL:-}"
for index in ${missing[@]+"${missing[@]}"}; do
  printf '%q ' env PGNTOOL="${PGNTOOL:-pgntool}" bash "$here/shard.sh" "$dir" "$count" "$index" "$@"
  echo
done | parallel
"${merge[@]}"
