"""`python -m referee`, for where the `referee` command is not on the PATH."""

from referee.cli import main

raise SystemExit(main())
