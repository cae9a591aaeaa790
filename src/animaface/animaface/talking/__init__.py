"""Two voices in, a talking and listening face out. Only `training` needs PyTorch."""
