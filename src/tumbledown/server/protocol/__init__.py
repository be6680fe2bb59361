"""Every body and frame that clients exchange with the server. The page's types are generated from these."""
