"""One page's WebSocket connection."""
