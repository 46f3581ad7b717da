"""`python -m mwe_lemma`, which is how torchrun and accelerate start the command."""

import sys

from mwe_lemma.cli import main

if __name__ == "__main__":
    sys.exit(main())
