/** Asks the server about a map. */
import { useEffect, useRef, useState } from "preact/hooks";
import { message, messageOf, RequestError, request, worded } from "../../../shell/kit";
import type { Drawing, Fault, MapReport } from "../types";

const ROUTES = "/api/games/brick-battles";
const PAUSE_MS = 120;
const RETRY_MS = 3000;

/** Text is a whole map, or a built-in one's name. */
export const reportOnFile = (file: Blob | string) => request<MapReport>(`${ROUTES}/maps`, new Blob([file]));

export const reportOnDrawing = (drawing: Drawing) => request<MapReport>(`${ROUTES}/drawings`, drawing);

/** A fault as it is told of a file. */
export function withLine({ text, line }: Fault): string {
  return worded(line ? message("brick-battles-map-line", { line, fault: text }) : text);
}

/** Throws the fault that keeps a file from being drawn. */
export async function drawingIn(file: Blob | string): Promise<Drawing> {
  const { drawing, faults } = await reportOnFile(file);
  if (!drawing) throw new Error(faults.map(withLine).join(" "));
  return drawing;
}

export interface Checked {
  /** The latest to arrive. It is of an earlier drawing unless it `isCurrent`. */
  report?: MapReport;
  isCurrent: boolean;
  problem: string;
}

/** Follows a drawing, with one request at a time. While the server is away or busy, it keeps trying. */
export function useReport(drawing: Drawing): Checked {
  const [last, setLast] = useState<{ report?: MapReport; of?: Drawing; problem: string }>({ problem: "" });
  const underWay = useRef<Promise<unknown>>(null);
  useEffect(() => {
    let wanted = true;
    async function ask() {
      await underWay.current;
      if (!wanted) return;
      underWay.current = reportOnDrawing(drawing).then(
        (report) => setLast({ report, of: drawing, problem: "" }),
        (error) => {
          setLast((before) => ({ ...before, problem: messageOf(error) }));
          const mayPass = error instanceof RequestError && ![400, 404, 413].includes(error.status);
          if (mayPass) setTimeout(ask, RETRY_MS);
        },
      );
    }
    const timer = setTimeout(ask, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [drawing]);
  return { report: last.report, isCurrent: last.of === drawing, problem: last.problem };
}
