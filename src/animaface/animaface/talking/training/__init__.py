"""Training the paper's model, the live model and the nod timing. Needs the `train` extra."""
