"""`python -m animaface`."""

from animaface.cli.main import main

raise SystemExit(main())
