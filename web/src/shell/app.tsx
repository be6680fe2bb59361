import { useErrorBoundary } from "preact/hooks";
import { Home } from "./home/home";
import { Button, DeadEnd, messageOf, say } from "./kit";
import { Notices } from "./kit/notices";
import { lazy } from "./lazy";
import { LearnPage, ScenarioOpener } from "./learn/learn-page";
import { path } from "./router";
import { profile } from "./stored-profile";
import { TablePage } from "./table/table-page";
import { withWords } from "./with-words";

const ReplayPage = lazy(() => withWords("page-review", import("./replay/replay-page")), { quiet: true });
const LabPage = lazy(() => withWords("page-review", import("../lab/page")), { quiet: true });
const MapEditorPage = lazy(() => import("./map-editor"), { quiet: true });
const AudiencePage = lazy(() => withWords("page-shop", import("../audience/page")), { quiet: true });
const Overlay = lazy(() => withWords(["page-shop", "shop-command"], import("../audience/overlay")), { quiet: true });
const LobbyPage = lazy(() => withWords("page-club", import("../club/lobby-page")), { quiet: true });
const LinkPage = lazy(() => withWords("page-club", import("../club/link-page")), { quiet: true });
const ProfilePage = lazy(() => withWords(["page-club", "page-notify", "page-profile"], import("../club/player/page")), {
  quiet: true,
});
const TOURNAMENT_WORDS = ["page-club", "page-tournaments", "tournament"];
const TournamentsPage = lazy(() => withWords(TOURNAMENT_WORDS, import("../club/tournaments/list-page")), {
  quiet: true,
});
const TournamentPage = lazy(() => withWords(TOURNAMENT_WORDS, import("../club/tournaments/tournament-page")), {
  quiet: true,
});
const SignedIn = lazy(() => withWords(["page-club", "page-notify"], import("../club/signed-in")), { quiet: true });

function Route({ at }: { at: string }) {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (error) {
    return (
      <DeadEnd
        title={say("page-common-crashed-title")}
        problem={say("page-common-crashed", { cause: messageOf(error) })}
      >
        <Button onClick={() => location.reload()}>{say("page-common-reload")}</Button>
      </DeadEnd>
    );
  }
  if (at === "") return <Home />;
  if (at === "/lab") return <LabPage />;
  if (/^\/maps($|\/)/.test(at)) return <MapEditorPage gameId={at.slice("/maps/".length)} />;
  if (at === "/learn") return <LearnPage />;
  if (at.startsWith("/learn/")) return <ScenarioOpener path={at.slice("/learn/".length)} />;
  if (at === "/replay") return <ReplayPage />;
  if (at === "/club") return <LobbyPage />;
  if (at === "/link") return <LinkPage />;
  if (at === "/tournaments") return <TournamentsPage />;
  if (/^\/tournaments\/\w+$/.test(at)) return <TournamentPage id={at.slice("/tournaments/".length)} />;
  if (/^\/(me|players\/[\w-]+)$/.test(at)) return <ProfilePage playerId={at.split("/")[2]} />;
  const [, tableId, page] = /^\/t\/([\w-]+)(?:\/(replay|audience|overlay))?$/.exec(at) ?? [];
  if (!tableId) return <DeadEnd title={say("page-common-not-found-title")} problem={say("page-common-not-found")} />;
  if (page === "replay") return <ReplayPage tableId={tableId} />;
  if (page === "audience") return <AudiencePage tableId={tableId} />;
  if (page === "overlay") return <Overlay tableId={tableId} />;
  return <TablePage tableId={tableId} />;
}

export function App() {
  const at = path.value.replace(/\/+$/, "");
  return (
    <>
      <Route key={at} at={at} />
      {profile.value && !at.endsWith("/overlay") && <SignedIn key={profile.value.key} />}
      <Notices />
    </>
  );
}
