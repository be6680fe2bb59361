/** A player's page: their own has the settings, and another's the ways to challenge or block them. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Named, Profile } from "../../generated/club";
import {
  Button,
  Choices,
  Confirm,
  DeadEnd,
  Dialog,
  Icon,
  Loading,
  Name,
  Panel,
  Problem,
  say,
  toast,
  useLoaded,
} from "../../shell/kit";
import { PageHeading } from "../../shell/page-heading";
import { navigate } from "../../shell/router";
import { useAction } from "../../shell/use-action";
import { ClubPage } from "../club-page";
import { loadRatedGames, type RatedGame } from "../games";
import { PAGE } from "../paged";
import { me, needProfile, profile, refreshMe, request } from "../profile";
import { SeekForm } from "../seek-form";
import { searching } from "../seeking";
import { Settings } from "../settings/settings";
import { dateOf } from "../time";
import { Results } from "./results";
import "./page.css";

function Heading({ player, children }: { player: Profile; children: ComponentChildren }) {
  const mark = (
    <span class="medal player-mark">
      <Icon name="person" />
    </span>
  );
  const about = (
    <>
      {say("page-profile-joined", { date: dateOf(player.joined_at) })}{" "}
      {player.hidden && <span class="tag">{say("page-profile-hidden")}</span>}
    </>
  );
  return (
    <PageHeading mark={mark} title={<Name>{player.name}</Name>} about={about}>
      {children}
    </PageHeading>
  );
}

function Own({ player, games }: { player: Profile; games: RatedGame[] }) {
  const [settings, setSettings] = useState(false);
  return (
    <>
      <Heading player={player}>
        <Choices
          label={say("page-club-lists")}
          class="unlabelled"
          value={settings}
          options={[
            { value: false, label: say("page-profile-results"), icon: "chart" },
            { value: true, label: say("page-profile-settings"), icon: "sliders" },
          ]}
          onChange={setSettings}
        />
      </Heading>
      {settings ? <Settings player={player} /> : <Results player={player} games={games} />}
    </>
  );
}

async function hasBlocked(playerId: string, page = 1): Promise<boolean> {
  const blocked = await request<Named[]>(`/api/me/blocks?page=${page}`);
  return blocked.some(({ id }) => id === playerId) || (blocked.length === PAGE && hasBlocked(playerId, page + 1));
}

function Another({ player, games, wasBlocked }: { player: Profile; games: RatedGame[]; wasBlocked: boolean }) {
  const [open, setOpen] = useState<"challenge" | "block" | null>(null);
  const [blocked, setBlocked] = useState(wasBlocked);
  const { problem, run } = useAction();
  const { name } = player;
  const close = () => setOpen(null);
  const block = async () => {
    if (!(await needProfile())) return;
    await request("/api/me/blocks", { name });
    setBlocked(true);
    toast(say("page-profile-blocked", { name }));
  };
  const unblock = async () => {
    await request(`/api/me/blocks/${player.id}`, undefined, "DELETE");
    setBlocked(false);
  };
  return (
    <>
      <Heading player={player}>
        <div class="row club-even">
          <Button kind="primary" icon="play" disabled={blocked} onClick={() => setOpen("challenge")}>
            {say("page-profile-challenge")}
          </Button>
          <Button icon="lock" onClick={() => (blocked ? run(unblock) : setOpen("block"))}>
            {blocked ? say("page-profile-unblock") : say("page-profile-block")}
          </Button>
        </div>
      </Heading>
      <Problem>{problem}</Problem>
      <Results player={player} games={games} />
      {open === "challenge" && (
        <Dialog title={say("page-profile-challenge-title", { name })} onClose={close}>
          <SeekForm games={games} challenged={name} onSent={() => (searching.peek() ? navigate("/club") : close())} />
        </Dialog>
      )}
      {open === "block" && (
        <Confirm
          title={say("page-profile-block-title", { name })}
          yes={say("page-profile-block")}
          no={say("page-profile-never-mind")}
          onYes={() => run(block)}
          onClose={close}
        >
          {say("page-profile-block-about")}
        </Confirm>
      )}
    </>
  );
}

function NoProfile() {
  return (
    <ClubPage title={say("page-home-profile")} class="club-narrow">
      <PageHeading title={say("page-home-profile")} />
      <Panel class="stack">
        <p>{say("page-profile-why")}</p>
        <Button kind="primary" size="large" onClick={() => needProfile()}>
          {say("page-club-name-title")}
        </Button>
        <Button onClick={() => needProfile("code")}>{say("page-club-have-one")}</Button>
      </Panel>
    </ClubPage>
  );
}

function PlayerPage({ id, isOwn }: { id: string; isOwn: boolean }) {
  const { value, problem } = useLoaded(
    () =>
      Promise.all([
        request<Profile>(`/api/players/${id}`),
        loadRatedGames(),
        !isOwn && profile.peek() !== null && hasBlocked(id),
        isOwn && refreshMe(),
      ]),
    [id],
  );
  const [player, games = [], wasBlocked = false] = value ?? [];
  if (problem) return <DeadEnd title={say("page-common-not-found-title")} problem={problem} />;
  return (
    <ClubPage title={player?.name}>
      {!player && <Loading>{say("page-common-loading")}</Loading>}
      {player &&
        (isOwn ? <Own player={me.value ?? player} games={games} /> : <Another {...{ player, games, wasBlocked }} />)}
    </ClubPage>
  );
}

/** With no `playerId`, this device's own. */
export default function ProfilePage({ playerId }: { playerId?: string }) {
  const own = profile.value?.id;
  const id = playerId ?? own;
  return id ? <PlayerPage id={id} isOwn={id === own} /> : <NoProfile />;
}
