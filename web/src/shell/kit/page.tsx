import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import mark from "../style/mark.svg?no-inline";
import { classes } from "./button";
import { say } from "./say";
import { Problem } from "./widgets";

/** Goes before any page's title. */
export const titleStart = signal("");

export function useTitle(title: string | undefined): void {
  useEffect(
    () =>
      titleStart.subscribe((start) => {
        document.title = start + (title ? `${title} · Tumbledown` : "Tumbledown");
      }),
    [title],
  );
}

export function Brand() {
  return (
    <a class="brand" href="/" aria-label={say("page-common-home")}>
      <img src={mark} alt="" width="32" height="32" />
      <span>Tumbledown</span>
    </a>
  );
}

interface PageProps {
  /** The tab's title. The page writes its own `h1`. */
  title?: string;
  nav?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** A scrolling page with the site's background. */
export function Page({ title, nav, class: extra, children }: PageProps) {
  useTitle(title);
  return (
    <div class="room page">
      <header class="page-top">
        <Brand />
        {nav && <nav>{nav}</nav>}
      </header>
      <main class={classes("page-body", extra)}>{children}</main>
    </div>
  );
}

/** A page that only says why there is nothing to show. */
export function DeadEnd({ title, problem, children }: PageProps & { problem: string }) {
  return (
    <Page title={title} class="dead-end">
      <h1>{title}</h1>
      <Problem>{problem}</Problem>
      <div class="row">
        {children}
        <a class="button primary" href="/">
          {say("page-common-back-to-games")}
        </a>
      </div>
    </Page>
  );
}
