"""From a portrait or a mesh to a verified mechanism."""
