"""Training and scoring forecasters, the paper's and ours. Nothing live imports this."""
