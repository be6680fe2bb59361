"""The only SQL. Callers use `store.Store`, and the plain values in `values` and `shop`."""
