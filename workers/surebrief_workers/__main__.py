"""A worker's entry point. Each child that parses downloads imports this file again, so it holds nothing else."""

import sys

if __name__ == "__main__":
    from surebrief_workers.consumer import main

    main(sys.argv[1], *map(int, sys.argv[2:]))
