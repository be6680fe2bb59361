import type { ComponentChildren } from "preact";
import { navigate, path } from "./router";

interface LinkProps {
  href: string;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

/** A real link, which a plain click follows without a reload. */
export function Link({ href, class: classes, label, children }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(href);
  };
  const current = href === path.value ? "page" : undefined;
  return (
    <a href={href} class={classes} aria-label={label} aria-current={current} title={label} onClick={follow}>
      {children}
    </a>
  );
}
