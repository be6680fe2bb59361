import { useRef } from "preact/hooks";
import { Button, say, sayWithElements, toast } from "../kit";
import "./share.css";

/** A phone can't reach an address that means "this machine". */
export function isLocal(url: string): boolean {
  return /^(localhost$|127\.|\[::1\])/.test(new URL(url).hostname);
}

export async function copyFrom(
  field: HTMLInputElement | HTMLTextAreaElement | null,
  copied: string,
  onlySelected: string,
): Promise<void> {
  field?.select();
  try {
    await navigator.clipboard.writeText(field?.value ?? "");
  } catch {
    // There is no clipboard API over plain HTTP, which is how a home network reaches the server.
    if (!document.execCommand("copy")) return toast(onlySelected);
  }
  toast(copied);
}

/** A link to read, select or copy. */
export function ShareLink({ label, url, primary }: { label: string; url: string; primary?: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  const copy = () => copyFrom(field.current, say("page-lobby-copied"), say("page-lobby-not-copied"));
  return (
    <div class="share">
      <label class="field">
        {label}
        <input ref={field} readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <Button
        kind={primary ? "primary" : "plain"}
        icon="copy"
        aria-label={say("page-lobby-copy-link", { link: label })}
        onClick={copy}
      >
        {say("page-lobby-copy")}
      </Button>
    </div>
  );
}

export function Invitation({ url, qr }: { url: string; qr: string | null }) {
  return (
    <div class="invitation">
      {qr && <img src={qr} alt={say("page-lobby-invitation-qr")} width="156" height="156" />}
      <div class="stack">
        <ShareLink label={say("page-lobby-invitation")} url={url} primary />
        {isLocal(url) ? (
          <p class="soft">{sayWithElements("page-lobby-invitation-local", { option: <code>--host 0.0.0.0</code> })}</p>
        ) : (
          <p class="soft">{say("page-lobby-invitation-about")}</p>
        )}
      </div>
    </div>
  );
}
