"""A designed head as a kit: printable parts, moulds, and the papers that its builder needs."""
