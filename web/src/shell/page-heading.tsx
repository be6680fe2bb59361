import type { ComponentChildren } from "preact";
import "./page-heading.css";

interface Props {
  title: ComponentChildren;
  /** A line under the title. */
  about?: ComponentChildren;
  /** Drawn before the title. */
  mark?: ComponentChildren;
  /** Controls, which go beside the title where there is room. */
  children?: ComponentChildren;
}

export function PageHeading({ title, about, mark, children }: Props) {
  return (
    <header class="page-heading">
      {mark}
      <div>
        <h1>{title}</h1>
        {about && <p class="soft">{about}</p>}
      </div>
      {children}
    </header>
  );
}
