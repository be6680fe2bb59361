import { signal } from "@preact/signals";
import type { LabJob } from "../generated/jobs";
import { RequestError, request, sleep, type Text, textOf } from "../shell/kit";

const POLL_MS = 400;
// A minute, since a job outlives a restart of its server or its database.
const MOST_MISSES = 150;

export function jobPath(id: string): string {
  return `/api/lab/jobs/${encodeURIComponent(id)}`;
}

/** Follows a playtest or review on the server until it is over. */
export class Job {
  readonly state = signal<LabJob | null>(null);
  readonly problem = signal<Text>("");
  readonly stopping = signal(false);
  private dropped = false;

  constructor(started: Promise<LabJob>) {
    this.follow(started).catch((error) => {
      this.problem.value = textOf(error);
    });
  }

  get busy(): boolean {
    return !this.problem.value && ["waiting", "running"].includes(this.state.value?.status ?? "waiting");
  }

  /** A playtest then reports the games that have finished. */
  stop(): void {
    this.stopping.value = true;
    const id = this.state.peek()?.id;
    if (!id) return;
    request(jobPath(id), undefined, { method: "DELETE" }).catch(() => {
      this.stopping.value = false;
    });
  }

  /** Stops polling. The server soon stops a job that nobody polls. */
  drop(): void {
    this.dropped = true;
  }

  private async follow(started: Promise<LabJob>): Promise<void> {
    let state = await started;
    this.state.value = state;
    if (this.stopping.peek()) this.stop();
    for (let misses = 0; this.busy && !this.dropped; ) {
      await sleep(POLL_MS);
      try {
        state = await request<LabJob>(jobPath(state.id));
        this.state.value = state;
        misses = 0;
      } catch (error) {
        const unanswered = error instanceof RequestError && (error.status === 0 || error.status >= 502);
        if (!unanswered || ++misses > MOST_MISSES) throw error;
      }
    }
    this.problem.value = state.error_data ?? "";
  }
}
