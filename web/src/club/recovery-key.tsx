import { useRef } from "preact/hooks";
import { Button, Dialog, say, useFollowUp } from "../shell/kit";
import { saveFile } from "../shell/save-file";
import { copyFrom } from "../shell/table/share";

/** The only time that a recovery key is shown. */
export function RecoveryKey({ name, recovery, onClose }: { name: string; recovery: string; onClose(): void }) {
  const field = useRef<HTMLTextAreaElement>(null);
  useFollowUp("recovery");
  const save = () => {
    const text = say("page-club-recovery-file", { name, key: recovery, address: `${location.origin}/link` });
    saveFile("tumbledown-recovery-key.txt", "text/plain", text);
  };
  const done = (
    <Button kind="primary" onClick={onClose}>
      {say("page-club-recovery-kept")}
    </Button>
  );
  return (
    <Dialog title={say("page-club-recovery-title")} class="guarded" onClose={onClose} actions={done}>
      <div class="stack">
        <p>{say("page-club-recovery-about")}</p>
        <textarea
          ref={field}
          class="club-code"
          readOnly
          rows={2}
          value={recovery}
          aria-label={say("page-club-recovery-title")}
        />
        <div class="row club-even">
          <Button icon="download" onClick={save}>
            {say("page-club-recovery-save")}
          </Button>
          <Button
            icon="copy"
            onClick={() => copyFrom(field.current, say("page-club-copied"), say("page-club-not-copied"))}
          >
            {say("page-lobby-copy")}
          </Button>
        </div>
        <p class="soft">{say("page-club-recovery-secret")}</p>
      </div>
    </Dialog>
  );
}
