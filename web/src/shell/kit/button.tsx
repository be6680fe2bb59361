import type { ButtonHTMLAttributes } from "preact";
import { Icon, type IconName } from "./icon";
import { play } from "./sound";

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "disabled"> {
  /** `primary` is the brass one: the thing to do next. */
  kind?: "primary" | "plain" | "quiet" | "danger";
  size?: "small" | "large";
  icon?: IconName;
  /** A key to show on the button where there is a keyboard. Listening for it is the caller's job. */
  shortcut?: string;
  class?: string;
  disabled?: boolean;
}

/** A disabled button keeps the keyboard's focus, so that a player's place survives the opponent's turn. */
export function Button(props: ButtonProps) {
  const { kind = "plain", size, icon, shortcut, class: extra, disabled, onClick, children, ...rest } = props;
  return (
    <button
      type="button"
      {...rest}
      class={classes("button", kind, size, extra)}
      aria-disabled={disabled || undefined}
      aria-keyshortcuts={shortcut}
      onClick={(event) => {
        if (disabled) return event.preventDefault();
        play("click");
        onClick?.(event);
      }}
    >
      {icon && <Icon name={icon} />}
      {children}
      {shortcut && (
        <span class="shortcut" aria-hidden="true">
          {shortcut}
        </span>
      )}
    </button>
  );
}

export function IconButton({ label, class: extra, ...rest }: ButtonProps & { label: string }) {
  return <Button kind="quiet" {...rest} class={classes("square", extra)} aria-label={label} title={label} />;
}

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
