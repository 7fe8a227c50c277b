# shellcheck shell=bash
# What slurm.sh and parallel.sh share. It takes DIR and N off the arguments, and sets
# here, dir, count, missing (the shards to do) and merge (the command that adds them up).

if (($# < 4)) || [[ ! $2 =~ ^[1-9][0-9]*$ ]]; then
  echo "usage: $(basename "$0") DIR N stats|count|openings|tree [flags] FILE..." >&2
  exit 2
fi
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
dir=$1 count=$2
shift 2

# Finished shards are kept, so a folder serves one command only.
mkdir -p "$dir"
command=$(printf '%q ' "$count" "$@")
[[ -e $dir/command ]] || echo "$command" >"$dir/command"
if [[ $(<"$dir/command") != "$command" ]]; then
  echo "$dir holds the shards of another command: use a new folder" >&2
  exit 2
fi

missing=()
for ((index = 1; index <= count; index++)); do
  [[ -e $dir/$index-of-$count.json ]] || missing+=("$index")
done
# shellcheck disable=SC2016,SC2034 # the inner shell expands these, and the caller uses it
merge=(bash -c '"${PGNTOOL:-pgntool}" merge "$1"/*-of-"$2".json -o "$1/total.json"' merge "$dir" "$count")
export here
