import { useEffect, useState } from "preact/hooks";
import type { GameInfo } from "../../../generated/tables";
import { presetDraft } from "../../../lab/draft";
import { NewGame } from "../../../shell/home/new-game";
import { Button, Dialog, messageOf, say, sayWithElements, toast, worded } from "../../../shell/kit";
import { saveFile } from "../../../shell/save-file";
import { isLocal, ShareLink } from "../../../shell/table/share";
import type { Drawing, MapReport } from "../types";
import { linkTo } from "./link";
import { reportOnDrawing } from "./reports";

function download({ file, drawing }: MapReport): void {
  const name =
    drawing?.name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "map";
  saveFile(`${name}.map`, "application/octet-stream", file);
}

interface Props {
  game: GameInfo;
  drawing: Drawing;
  /** Of this very drawing, if it has arrived. */
  report?: MapReport;
}

/** What a map is for. One with faults can be downloaded and shared, but not played. */
export function Actions({ game, drawing, report }: Props) {
  const [playing, setPlaying] = useState("");
  const [link, setLink] = useState("");
  // The form's own "Change this map" leads back here.
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("hashchange", () => setPlaying(""), listening);
    return () => listening.abort();
  }, []);
  const withReport = (use: (report: MapReport) => unknown) => async () => {
    try {
      await use(report ?? (await reportOnDrawing(drawing)));
    } catch (error) {
      toast(messageOf(error));
    }
  };
  const withRule = (use: (rule: string) => void) =>
    withReport(({ rule, faults: [first] }) => {
      if (rule) use(rule);
      else toast(say("page-brick-battles-editor-mend-first", { fault: worded(first?.text ?? "") }));
    });
  function playtest(map: string) {
    presetDraft(game, { map });
    // With a reload, since the lab is in English.
    location.assign(`/lab?game=${game.id}`);
  }
  return (
    <div class="map-actions">
      <Button kind={report && !report.rule ? "plain" : "primary"} icon="play" onClick={withRule(setPlaying)}>
        {say("page-home-play")}
      </Button>
      <Button icon="flask" onClick={withRule(playtest)}>
        {say("page-brick-battles-editor-playtest")}
      </Button>
      <Button icon="download" onClick={withReport(download)}>
        {say("page-brick-battles-editor-download")}
      </Button>
      <Button icon="send" onClick={withReport(async ({ file }) => setLink(location.origin + (await linkTo(file))))}>
        {say("page-brick-battles-editor-share")}
      </Button>
      {playing && <NewGame game={game} chosen={{ map: playing }} onClose={() => setPlaying("")} />}
      {link && (
        <Dialog title={say("page-brick-battles-editor-share")} onClose={() => setLink("")}>
          <div class="stack">
            <ShareLink label={say("page-brick-battles-editor-link")} url={link} primary />
            <p class="soft">{say("page-brick-battles-editor-link-about")}</p>
            {isLocal(link) && (
              <p class="soft">
                {sayWithElements("page-lobby-invitation-local", { option: <code>--host 0.0.0.0</code> })}
              </p>
            )}
          </div>
        </Dialog>
      )}
    </div>
  );
}
