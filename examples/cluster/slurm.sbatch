#!/bin/sh
# Counts one shard in each task of a Slurm job array. Submit it from a folder that all nodes share:
#
#   sbatch --array=1-SHARDS slurm.sbatch SIZE SHARDS
#   nqueens merge nqueens-SIZE-SHARDS
#   nqueens verify nqueens-SIZE-SHARDS
#
# For a GPU in each task, add --gpus=1 to sbatch. With NQUEENS_GPU=always a task fails if it finds no adapter.
#
# Slurm's default MaxArraySize of 1001 allows task numbers up to 1000. If `merge` misses shards 3,7-9, submit again with
# --array=3,7-9. A task that is requeued or submitted again goes on from its checkpoint.
#
# A thread takes up to 1.4 GB, at size 26. With less than is asked for here a task still runs, but several times
# more slowly. Up to size 24, --mem-per-cpu=300M is enough for full speed.
#
#SBATCH --job-name=nqueens
#SBATCH --cpus-per-task=1
#SBATCH --mem-per-cpu=1600M
#SBATCH --requeue
#SBATCH --output=nqueens-%A.log
#SBATCH --open-mode=append
set -eu

size=${1:?give SIZE and SHARDS} shards=${2:?give SIZE and SHARDS} shard=${SLURM_ARRAY_TASK_ID:?submit with --array}

mkdir -p "nqueens-$size-$shards"
cd "nqueens-$size-$shards"

# A task that was given no GPU must keep off those of other jobs.
if [ "${SLURM_GPUS_ON_NODE:-0}" -gt 0 ]; then gpu=auto; else gpu=never; fi

# Slurm sends SIGTERM before it takes a node away, and `nqueens` answers that by saving its checkpoint.
exec nqueens count "$size" --shard "$shard/$shards" --threads "${SLURM_CPUS_PER_TASK:-1}" --gpu "${NQUEENS_GPU:-$gpu}" \
  --checkpoint "$shard.checkpoint" --record "$shard.record" >"$shard.result"
