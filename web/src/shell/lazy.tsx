import type { ComponentType } from "preact";
import { Loading, Problem, say, useLoaded } from "./kit";

type Loader<P> = () => Promise<{ default: ComponentType<P> }>;

/** A component whose code is fetched when it is first shown. */
export function lazy<P extends object>(load: Loader<P>, { quiet = false } = {}): ComponentType<P> {
  return (props) => {
    const { value, problem } = useLoaded(load, []);
    if (value) return <value.default {...props} />;
    if (problem) return <Problem>{say("page-common-part-not-loaded")}</Problem>;
    return quiet ? null : <Loading>{say("page-common-loading")}</Loading>;
  };
}
