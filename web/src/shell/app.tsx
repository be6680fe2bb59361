import { useErrorBoundary } from "preact/hooks";
import { Home } from "./home/home";
import { Button, DeadEnd, messageOf } from "./kit";
import { Notices } from "./kit/notices";
import { lazy } from "./lazy";
import { ReplayPage } from "./replay/replay-page";
import { path } from "./router";
import { TablePage } from "./table/table-page";

const LabPage = lazy(() => import("../lab/page"), { quiet: true });
const AudiencePage = lazy(() => import("../audience/page"), { quiet: true });
const Overlay = lazy(() => import("../audience/overlay"), { quiet: true });

function Route({ at }: { at: string }) {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (error) {
    return (
      <DeadEnd title="The page tripped" problem={`${messageOf(error)}. Your game is safe on the server.`}>
        <Button onClick={() => location.reload()}>Reload</Button>
      </DeadEnd>
    );
  }
  if (at === "") return <Home />;
  if (at === "/lab") return <LabPage />;
  if (at === "/replay") return <ReplayPage />;
  const [, tableId, page] = /^\/t\/([\w-]+)(?:\/(replay|audience|overlay))?$/.exec(at) ?? [];
  if (!tableId) return <DeadEnd title="Nothing here" problem="This address isn't one of Tumbledown's pages." />;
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
      <Notices />
    </>
  );
}
