"""One function per use case. Each owns its transaction, unless it is handed a `tx`."""
