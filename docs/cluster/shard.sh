#!/usr/bin/env bash
# Writes one shard's JSON report, unless it is there already. pgntool's output
# appears whole or not at all, so a file that exists is a shard that is done.
#
# usage: shard.sh DIR N I COMMAND [flags] FILE...
set -euo pipefail
dir=$1 count=$2 index=$3
shift 3
report=$dir/$index-of-$count.json
[[ -e $report ]] || exec "${PGNTOOL:-pgntool}" "$@" --shard "$index/$count" -o "$report"
