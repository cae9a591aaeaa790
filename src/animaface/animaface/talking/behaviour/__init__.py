"""What the face does besides moving its lips. Each class advances one frame per `step`."""
