"""One module per subcommand, named after it.

Each has a docstring (its help), `add_arguments(parser)` and `run(args)`. Heavy imports go inside
`run`, because `--help` loads every module here.
"""
