import { useState } from "preact/hooks";
import { messageOf } from "../shell/kit";

/** Runs one piece of work at a time, and keeps why the last one failed. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (busy) return;
    setBusy(true);
    setProblem("");
    await work().catch((error) => setProblem(messageOf(error)));
    setBusy(false);
  }
  return { busy, problem, run };
}
