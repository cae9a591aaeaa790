"""Which nodes run, with which parameters, and how they are started and stopped."""

# A node's matrices are tiny, and idle BLAS threads spin. It must be set before numpy is imported.
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
