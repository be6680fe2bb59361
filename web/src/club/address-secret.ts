import { useEffect, useState } from "preact/hooks";

function take(name: string): string {
  const found = new URLSearchParams(location.hash.slice(1)).get(name);
  if (found) history.replaceState(null, "", location.pathname + location.search);
  return found ?? "";
}

/** A secret that came after the address's `#`. It is taken out of the address bar and the history. */
export function useAddressSecret(name: string): string {
  const [secret, setSecret] = useState(() => take(name));
  // A link that is pasted into this tab doesn't reload it.
  useEffect(() => {
    const onChange = () => setSecret(take(name));
    addEventListener("hashchange", onChange);
    return () => removeEventListener("hashchange", onChange);
  }, []);
  return secret;
}
