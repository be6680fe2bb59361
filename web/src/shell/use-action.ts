import { useRef, useState } from "preact/hooks";
import { messageOf } from "./kit";

/** Runs one piece of work at a time, and keeps why the last one failed. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  // A poll keeps calling the `run` of an earlier render.
  const isRunning = useRef(false);
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    setProblem("");
    await work().catch((error) => setProblem(messageOf(error)));
    isRunning.current = false;
    setBusy(false);
  }
  return { busy, problem, run };
}
