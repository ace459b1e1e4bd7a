#!/bin/sh
# Counts on many machines with GNU parallel, and prints the total. After any failure, run the same command again.
#
#   parallel.sh SIZE SHARDS LOGINS
#   nqueens verify nqueens-SIZE-SHARDS
#
# LOGINS is a file with one ssh login on each line, or ":" for this machine. Each needs `nqueens` on its PATH.
# A job uses the GPUs of its machine where that is faster. Set NQUEENS_GPU to "never" or "always" for another --gpu.
set -eu

if [ $# -ne 3 ]; then
  echo "usage: $0 SIZE SHARDS LOGINS" >&2
  exit 2
fi
size=$1 shards=$2 logins=$(realpath "$3")

mkdir -p "nqueens-$size-$shards"
cd "nqueens-$size-$shards"

# The results say what is done. The job log cannot: parallel fails to read it back if a login has a space in it.
shards_left() {
  for shard in $(seq "$shards"); do
    [ -s "$shard.result" ] || echo "$shard"
  done
}

# A dead machine fails at once, and so takes job after job. A failed job tries every other machine before the same one
# again, so with more tries than machines it reaches one that works.
tries=$(($(grep -c . "$logins") + 2))

# One job at a time on each machine, since a job uses every core. Results come back to this machine. A checkpoint
# stays where it was made, so a shard that is tried again elsewhere starts afresh unless the folder is shared.
shards_left |
  parallel --sshloginfile "$logins" --jobs 1 --workdir . --retries "$tries" --joblog +joblog --results '{}.result' \
    nqueens count "$size" --shard "{}/$shards" --gpu "${NQUEENS_GPU:-auto}" \
    --checkpoint '{}.checkpoint' --record - >/dev/null ||
  echo "Some jobs failed: run the same command again. Their messages are in $PWD/*.err." >&2

# The records came back among the jobs' messages.
find . -name '*.err' -exec cat {} + | sed -n '/^{"format":"nqueens-record"/p' >all.record

nqueens merge .
