import { useRef } from "preact/hooks";
import { Button, toast } from "../kit";

/** A phone can't reach an address that means "this machine". */
export function isLocal(url: string): boolean {
  return /^(localhost$|127\.|\[::1\])/.test(new URL(url).hostname);
}

/** A link to read, select or copy. */
export function ShareLink({ label, url, primary }: { label: string; url: string; primary?: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      // There is no clipboard API over plain HTTP, which is how a home network reaches the server.
      if (!document.execCommand("copy")) return toast("The link is selected: copy it from there.");
    }
    toast("Link copied.");
  }
  return (
    <div class="share">
      <label class="field">
        {label}
        <input ref={field} readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <Button kind={primary ? "primary" : "plain"} icon="copy" aria-label={`Copy: ${label}`} onClick={copy}>
        Copy
      </Button>
    </div>
  );
}

export function Invitation({ url, qr }: { url: string; qr: string | null }) {
  return (
    <div class="invitation">
      {qr && <img src={qr} alt="The invitation as a QR code" width="156" height="156" />}
      <div class="stack">
        <ShareLink label="Invitation link" url={url} primary />
        {isLocal(url) ? (
          <p class="soft">
            This link works only on this computer. For friends on your network, start the server with{" "}
            <code>--host 0.0.0.0</code>.
          </p>
        ) : (
          <p class="soft">Send the link, or let a friend scan the code. Whoever opens it can take a free seat.</p>
        )}
      </div>
    </div>
  );
}
