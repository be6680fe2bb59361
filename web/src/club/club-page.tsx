import type { ComponentChildren } from "preact";
import { classes, Page, say } from "../shell/kit";
import { Link } from "../shell/link";
import { ProfileLink } from "../shell/profile-link";
import "./club.css";

/** The frame of each of the club's pages. */
export function ClubPage(props: { title?: string; class?: string; children: ComponentChildren }) {
  const nav = (
    <>
      <Link class="button small" href="/club">
        {say("page-home-club")}
      </Link>
      <Link class="button small" href="/tournaments">
        {say("page-home-tournaments")}
      </Link>
      <ProfileLink />
    </>
  );
  return (
    <Page title={props.title} nav={nav} class={classes("club", props.class)}>
      {props.children}
    </Page>
  );
}
