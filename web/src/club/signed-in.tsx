/** What a device with a profile does on every page. */
import { useEffect } from "preact/hooks";
import { Button, Dialog, say } from "../shell/kit";
import { storedChanges } from "../shell/kit/stored";
import { isMidGame } from "../shell/mid-game";
import { ClubNotices } from "./notices";
import { useReminders } from "./notify/reminders";
import { forgetProfile, me, refreshMe, shutOut } from "./profile";
import { checkSearch, resumeSearch, searching } from "./seeking";
import { sync } from "./sync";
import { usePoll } from "./use-poll";

const SEEK_MS = 1000;

/** The longest is well within the minute that a player has to come to a table. */
function pollMs(): number {
  if (document.hidden) return 15_000;
  return isMidGame.peek() ? 10_000 : 3000;
}

function ShutOut({ why }: { why: "revoked" | "banned" }) {
  const leave = () => {
    forgetProfile();
    location.assign(why === "revoked" ? "/me" : "/");
  };
  const ok = (
    <Button kind="primary" onClick={leave}>
      {say("page-common-got-it")}
    </Button>
  );
  return (
    <Dialog title={say(`page-club-${why}-title`)} onClose={leave} actions={ok}>
      <p>{say(`page-club-${why}`)}</p>
    </Dialog>
  );
}

/** Follows the player's search for an opponent, and takes up one that another tab or device began. */
function Search() {
  const seek = searching.value;
  usePoll(checkSearch, () => (seek ? SEEK_MS : Infinity), [seek?.id]);
  const open = me.value?.seeks.find((each) => !each.days);
  useEffect(() => open && resumeSearch(open), [open?.id]);
  useEffect(
    () => () => {
      searching.value = null;
    },
    [],
  );
  return null;
}

export default function SignedIn() {
  usePoll(refreshMe, pollMs, [isMidGame.value]);
  usePoll(
    () => sync({ afresh: true }),
    () => Infinity,
    [],
  );
  useEffect(() => void sync(), [storedChanges.value]);
  useReminders();
  if (shutOut.value) return <ShutOut why={shutOut.value} />;
  return (
    <>
      <Search />
      <ClubNotices />
    </>
  );
}
