#!/usr/bin/env bash
# Submits a report as a Slurm job array of N shards, and a job that merges them into
# DIR/total.json once all have succeeded. It prints the two job numbers. After a
# failure, run it again: only the missing shards are submitted.
#
# usage: slurm.sh DIR N stats|count|openings|tree [flags] FILE...
#
# CPUS (8) and MEMORY (2G) are for each shard. sbatch's own variables, such as
# SBATCH_PARTITION and SBATCH_TIMELIMIT, apply too.
set -euo pipefail
# shellcheck source=docs/cluster/common.sh
source "$(dirname "$0")/common.sh"

submit() { sbatch --parsable --mem "${MEMORY:-2G}" "$@" | cut -d ';' -f 1; }

after=()
if ((${#missing[@]})); then
  array=$(submit --job-name pgntool-shard --array "$(IFS=, && echo "${missing[*]}")" \
    --cpus-per-task "${CPUS:-8}" --output "$dir/shard-%a.log" <<END
#!/usr/bin/env bash
exec bash $(printf '%q ' "$here/shard.sh" "$dir" "$count") "\$SLURM_ARRAY_TASK_ID" $(printf '%q ' "$1" --jobs "${CPUS:-8}" "${@:2}")
END
  )
  echo "shards $array"
  after=(--dependency "afterok:$array" --kill-on-invalid-dep yes)
fi
total=$(submit --job-name pgntool-merge --output "$dir/merge.log" ${after[@]+"${after[@]}"} <<END
#!/usr/bin/env bash
exec $(printf '%q ' "${merge[@]}")
END
)
echo "merge $total"
