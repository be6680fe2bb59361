import type { ComponentType } from "preact";
import { Loading, Problem, useLoaded } from "./kit";

type Loader<P> = () => Promise<{ default: ComponentType<P> }>;

/** A component whose code is fetched when it is first shown. */
export function lazy<P extends object>(load: Loader<P>, { quiet = false } = {}): ComponentType<P> {
  return (props) => {
    const { value, problem } = useLoaded(load, []);
    if (value) return <value.default {...props} />;
    if (problem) return <Problem>This part of the page didn't load. Check your connection, and reload.</Problem>;
    return quiet ? null : <Loading>Loading…</Loading>;
  };
}
