/** Making a profile, or bringing one to this device. */
import { render } from "preact";
import { useState } from "preact/hooks";
import type { ClubInfo, SignedIn } from "../generated/club";
import { Button, Dialog, Problem, say, useLoaded } from "../shell/kit";
import { myName } from "../shell/my-tables";
import { NameField } from "../shell/name-field";
import { useAction } from "../shell/use-action";
import { deviceName } from "./device-name";
import { invitation, request, signIn } from "./profile";
import { RecoveryKey } from "./recovery-key";
import "./club.css";

// A device's code has 8 letters and digits, and a recovery key 24.
const LONGEST_CODE = 12;

function CodeField({ label, value, onChange }: { label: string; value: string; onChange(value: string): void }) {
  return (
    <label class="field">
      {label}
      <input
        class="club-code-field"
        value={value}
        maxLength={200}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function CodeForm({ given = "", onDone }: { given?: string; onDone(): void }) {
  const [code, setCode] = useState(given);
  const { busy, problem, run } = useAction();
  const submit = (event: Event) => {
    event.preventDefault();
    void run(async () => {
      const route = code.replace(/[^\p{L}\p{N}]/gu, "").length > LONGEST_CODE ? "recover" : "link";
      signIn(await request<SignedIn>(`/api/players/${route}`, { code, device: deviceName() }));
      onDone();
    });
  };
  return (
    <form class="stack" onSubmit={submit}>
      <p class="soft">{given ? say("page-club-code-given") : say("page-club-code-about")}</p>
      <CodeField label={say("page-club-code")} value={code} onChange={setCode} />
      <Problem>{problem}</Problem>
      <Button kind="primary" size="large" type="submit" disabled={busy || !code.trim()}>
        {say("page-club-sign-in")}
      </Button>
    </form>
  );
}

function NameForm({ onMade }: { onMade(made: SignedIn): void }) {
  const [name, setName] = useState(myName.peek());
  const [invited, setInvited] = useState(invitation.peek());
  const { value: club } = useLoaded(() => request<ClubInfo>("/api/club"), []);
  const { busy, problem, run } = useAction();
  const submit = (event: Event) => {
    event.preventDefault();
    void run(async () => {
      const made = await request<SignedIn>("/api/players", { name, device: deviceName(), invitation: invited });
      signIn(made);
      invitation.value = "";
      onMade(made);
    });
  };
  return (
    <form class="stack" onSubmit={submit}>
      <p class="soft">{say("page-club-name-about")}</p>
      <NameField unnamed="" value={name} onChange={setName} first />
      {club?.invitation_only && <CodeField label={say("page-club-invitation")} value={invited} onChange={setInvited} />}
      <Problem>{problem}</Problem>
      <Button kind="primary" size="large" type="submit" disabled={busy}>
        {say("page-club-make-profile")}
      </Button>
    </form>
  );
}

function SignIn({ start, onClose }: { start: "name" | "code"; onClose(): void }) {
  const [hasOne, setHasOne] = useState(start === "code");
  const [made, setMade] = useState<SignedIn>();
  if (made) return <RecoveryKey name={made.name} recovery={made.recovery ?? ""} onClose={onClose} />;
  return (
    <Dialog title={hasOne ? say("page-club-sign-in") : say("page-club-name-title")} onClose={onClose}>
      <div class="stack">
        {hasOne ? <CodeForm onDone={onClose} /> : <NameForm onMade={setMade} />}
        <Button kind="quiet" onClick={() => setHasOne(!hasOne)}>
          {hasOne ? say("page-club-have-none") : say("page-club-have-one")}
        </Button>
      </div>
    </Dialog>
  );
}

/** Resolves when the dialog closes. It is outside the page, which a new profile redraws. */
export function askToSignIn(start: "name" | "code"): Promise<void> {
  const holder = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    const close = () => {
      render(null, holder);
      holder.remove();
      resolve();
    };
    render(<SignIn start={start} onClose={close} />, holder);
  });
}
