#!/bin/sh
# Counts on many machines with GNU parallel, and prints the total. After any failure, run the same command again.
#
#   parallel.sh SIZE SHARDS LOGINS
#
# LOGINS is a file with one ssh login on each line, or ":" for this machine. Each needs `nqueens` on its PATH.
set -eu

if [ $# -ne 3 ]; then
  echo "usage: $0 SIZE SHARDS LOGINS" >&2
  exit 2
fi
size=$1 shards=$2 logins=$(realpath "$3")

mkdir -p "nqueens-$size-$shards"
cd "nqueens-$size-$shards"

# One job at a time on each machine, since a job uses every core. Results come back to this machine. A checkpoint
# stays where it was made, so a shard that is tried again elsewhere starts afresh unless the folder is shared.
seq "$shards" |
  parallel --sshloginfile "$logins" --jobs 1 --workdir . --joblog joblog --resume-failed --results '{}.result' \
    nqueens count "$size" --shard "{}/$shards" --checkpoint '{}.checkpoint' >/dev/null ||
  echo "Some jobs failed: run the same command again. Their exit statuses are in $PWD/joblog." >&2

nqueens merge ./*.result
