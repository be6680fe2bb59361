/** Under a form's built-in maps: a map of the player's own, and the ways to get one. */
import { useEffect, useRef, useState } from "preact/hooks";
import { FileButton } from "../../../shell/file-button";
import { Button, Icon, messageOf, Name, Problem, say } from "../../../shell/kit";
import { MapPicture } from "../map-picture";
import maps from "../maps.json";
import type { MapReport } from "../types";
import { storedHistory } from "./history";
import { EDITOR_PATH, linkTo } from "./link";
import { reportOnDrawing, reportOnFile, withLine } from "./reports";
import "./own-map.css";

interface Props {
  /** Of the form's radio buttons. */
  name: string;
  value: unknown;
  onChange(value: string): void;
}

export default function OwnMap({ name, value, onChange }: Props) {
  const [own, setOwn] = useState<MapReport>();
  const [refused, setRefused] = useState<{ why: string; report?: MapReport }>();
  const isOwn = typeof value === "string" && !(value in maps);

  // The form's own map, or else the one that was last drawn here.
  useEffect(() => {
    const drawn = storedHistory()?.now;
    const asked = isOwn ? reportOnFile(value) : drawn && reportOnDrawing(drawn);
    asked?.then(
      (report) => report.rule && setOwn((uploaded) => uploaded ?? report),
      (error) => isOwn && setRefused({ why: messageOf(error) }),
    );
  }, []);

  // A dialog that the editor opens would otherwise show only maps that aren't chosen.
  const tile = useRef<HTMLLabelElement>(null);
  useEffect(() => {
    if (isOwn && tile.current?.closest("dialog")) tile.current.scrollIntoView({ block: "center" });
  }, [own]);

  async function open(file: File) {
    try {
      const report = await reportOnFile(file);
      const [fault] = report.faults;
      setRefused(!report.rule && fault ? { why: withLine(fault), report } : undefined);
      if (!report.rule) return;
      setOwn(report);
      onChange(report.rule);
    } catch (error) {
      setRefused({ why: messageOf(error) });
    }
  }

  const edit = async ({ file }: MapReport) => location.assign(await linkTo(file));
  const [field, mendable] = [own?.view?.field, refused?.report?.drawing && refused.report];
  return (
    <>
      {own && field && (
        <label ref={tile} class="bb-own-map">
          <input class="cover" type="radio" name={name} checked={isOwn} onChange={() => onChange(own.rule ?? "")} />
          <MapPicture field={field} frame={field} />
          <span>
            <Name>{field.name}</Name>
            <small>{say("page-brick-battles-editor-own-map", { count: own.faults.length })}</small>
          </span>
        </label>
      )}
      <p class="bb-own-map-ways">
        {own && isOwn ? (
          <Button size="small" icon="sliders" onClick={() => edit(own)}>
            {say("page-brick-battles-editor-edit")}
          </Button>
        ) : (
          <a class="button small" href={EDITOR_PATH}>
            <Icon name="plus" /> {say("page-brick-battles-editor-draw")}
          </a>
        )}
        <FileButton label={say("page-brick-battles-editor-open")} onFile={open} />
      </p>
      <Problem>
        {refused && (
          <>
            {refused.why}{" "}
            {mendable && (
              <Button size="small" onClick={() => edit(mendable)}>
                {say("page-brick-battles-editor-mend")}
              </Button>
            )}
          </>
        )}
      </Problem>
    </>
  );
}
