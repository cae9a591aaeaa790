"""What a face is made of: the ARKit vocabulary, the head model and the tracker."""
