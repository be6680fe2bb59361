import { useState } from "preact/hooks";
import type { GameInfo } from "../../generated/tables";
import {
  Button,
  Choices,
  classes,
  DeadEnd,
  Dialog,
  Loading,
  loadGames,
  media,
  Name,
  Page,
  Panel,
  Problem,
  say,
  sayWithElements,
  useLoaded,
} from "../../shell/kit";
import { PageHeading } from "../../shell/page-heading";
import { isLocal, ShareLink } from "../../shell/table/share";
import { ClubPage } from "../club-page";
import { dotted } from "../terms";
import { Bracket } from "./bracket";
import { Entrants } from "./entrants";
import { HostControls, Players } from "./host";
import { Matches } from "./matches";
import { MyPart } from "./my-part";
import { Progress } from "./progress";
import { Rules } from "./rules";
import { FITS_ONE_COLUMN, Standings } from "./standings";
import { type Followed, useTournament } from "./tournament";
import { kindOf, tournamentTitle } from "./words";
import "./tournaments.css";
import "./tournament-page.css";

const isNarrow = media("(max-width: 900px)");

interface PartProps {
  followed: Followed;
  games: GameInfo[];
}

function Invitation({ url, qr }: { url: string; qr: string }) {
  return (
    <div class="tournament-invitation">
      <img src={qr} alt={say("page-lobby-invitation-qr")} />
      <ShareLink label={say("page-lobby-invitation")} url={url} />
      <p class="soft">
        {isLocal(url)
          ? sayWithElements("page-lobby-invitation-local", { option: <code>--host 0.0.0.0</code> })
          : say("page-tournaments-invite-about")}
      </p>
    </div>
  );
}

/** A narrow screen shows one at a time. */
function StandingsAndMatches({ followed: { info }, games }: PartProps) {
  const [tab, setTab] = useState<"standings" | "matches">("standings");
  const shows = (part: typeof tab) => !isNarrow.value || tab === part;
  const tabs = (["standings", "matches"] as const).map((value) => ({ value, label: say(`page-tournaments-${value}`) }));
  return (
    <div class="club-columns swiss">
      {isNarrow.value && (
        <Choices class="unlabelled" label={say("page-club-lists")} value={tab} options={tabs} onChange={setTab} />
      )}
      {shows("standings") && <Standings info={info} />}
      {shows("matches") && <Matches info={info} games={games} />}
    </div>
  );
}

function Tournament({ followed, games, problem }: PartProps & { problem?: string }) {
  const { info, role } = followed;
  const [open, setOpen] = useState<"rules" | "share">();
  const close = () => setOpen(undefined);
  const title = tournamentTitle(info, games);
  const entrants = { byNumber: new Map(info.standings.map((row) => [row.entrant, row])), mine: role.entrant };
  const about = dotted([
    ...kindOf(info, games),
    info.rated && say("page-tournaments-rated"),
    info.host && say("page-tournaments-hosted-by", { name: info.host }),
  ]);
  const invitation = <Invitation {...info} />;
  return (
    <ClubPage title={title} class={classes("tournament", info.players > FITS_ONE_COLUMN && "large")}>
      <Entrants.Provider value={entrants}>
        <PageHeading title={<Name>{title}</Name>} about={about}>
          <div class="row">
            <Button size="small" icon="help" onClick={() => setOpen("rules")}>
              {say("page-tournaments-rules")}
            </Button>
            {info.status !== "open" && (
              <Button size="small" icon="copy" onClick={() => setOpen("share")}>
                {say("page-tournaments-share")}
              </Button>
            )}
          </div>
        </PageHeading>
        <Problem>{problem}</Problem>
        <Panel class="tournament-now">
          <Progress followed={followed} games={games} />
          <MyPart {...followed} />
          {role.is_host && <HostControls {...followed} />}
        </Panel>
        {info.status === "open" && (
          <div class="club-columns">
            <Panel title={say("page-tournaments-invite")}>{invitation}</Panel>
            <Panel title={say("page-tournaments-player-count", { count: info.players })}>
              <Players {...followed} />
            </Panel>
          </div>
        )}
        {info.status !== "open" &&
          (info.system === "swiss" ? (
            <StandingsAndMatches followed={followed} games={games} />
          ) : (
            <Bracket info={info} />
          ))}
        {open === "rules" && <Rules info={info} onClose={close} />}
        {open === "share" && (
          <Dialog title={say("page-tournaments-share")} onClose={close}>
            {invitation}
          </Dialog>
        )}
      </Entrants.Provider>
    </ClubPage>
  );
}

export default function TournamentPage({ id }: { id: string }) {
  const { followed, problem } = useTournament(id);
  const games = useLoaded(loadGames, []);
  if (followed && games.value) return <Tournament followed={followed} games={games.value} problem={problem} />;
  const cause = problem ?? games.problem;
  if (cause) return <DeadEnd title={say("page-tournaments-not-shown")} problem={cause} />;
  return (
    <Page>
      <Loading>{say("page-common-loading")}</Loading>
    </Page>
  );
}
