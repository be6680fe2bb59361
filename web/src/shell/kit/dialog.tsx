import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, classes, IconButton } from "./button";
import { useFollowUp } from "./guard";
import { Announcer } from "./notices";
import { say } from "./say";
import { useUniqueId } from "./unique-id";

interface DialogProps {
  title: ComponentChildren;
  onClose(): void;
  /** Buttons that stay in sight below the scrolling body. */
  actions?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. On a phone it is a sheet from the bottom. */
export function Dialog({ title, onClose, actions, class: extra, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useUniqueId();
  useLayoutEffect(() => {
    const dialog = element.current;
    const opener = document.activeElement;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-first], footer .primary")?.focus();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog
      ref={element}
      class={classes("dialog", extra)}
      aria-labelledby={heading}
      onCancel={(event) => event.target === element.current && onClose()}
      onPointerDown={(event) => event.target === element.current && onClose()}
      // A game's shortcuts must not fire behind the dialog.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label={say("page-common-close")} onClick={onClose} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {actions && <footer>{actions}</footer>}
      <Announcer />
    </dialog>
  );
}

interface ConfirmProps extends Pick<DialogProps, "title" | "onClose" | "children"> {
  yes: string;
  no: string;
  onYes(): void;
}

/** Asks before something that can't be undone. The safe answer has the focus. */
export function Confirm({ yes, no, onYes, children, ...dialog }: ConfirmProps) {
  useFollowUp("confirm");
  const agree = () => {
    onYes();
    dialog.onClose();
  };
  const actions = (
    <>
      <Button kind="danger" onClick={agree}>
        {yes}
      </Button>
      <Button kind="primary" onClick={dialog.onClose}>
        {no}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} class="guarded" actions={actions}>
      <p>{children}</p>
    </Dialog>
  );
}
