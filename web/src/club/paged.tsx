import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, Loading, messageOf, Problem, say } from "../shell/kit";
import { profile, request } from "./profile";
import { usePoll } from "./use-poll";

/** As in `server/protocol/club.py`. */
export const PAGE = 50;

interface PagedProps<Item> {
  path: string;
  /** What to say of a list with nothing in it. Without this, `children` draws that too. */
  empty?: string;
  /** How often to ask again, while the tab is shown. */
  everyMs?: number;
  /** Its later pages are earlier in time, and so to the left. */
  isChart?: boolean;
  /** `first` is the place of the first item in the whole list, from 0. */
  children(items: Item[], first: number): ComponentChildren;
}

function Pages<Item>({ path, empty, everyMs = Infinity, isChart, children }: PagedProps<Item>) {
  const [page, setPage] = useState(1);
  const [shown, setShown] = useState<{ page: number; items: Item[] }>();
  const [problem, setProblem] = useState("");
  const top = useRef<HTMLDivElement>(null);
  const wanted = useRef(page);
  wanted.current = page;
  const load = async () => {
    try {
      const items = await request<Item[]>(`${path}${path.includes("?") ? "&" : "?"}page=${page}`);
      if (wanted.current === page) setShown({ page, items });
      setProblem("");
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  usePoll(load, () => (document.hidden ? Infinity : everyMs), [page, profile.value?.id]);
  if (!shown) return problem ? <Problem>{problem}</Problem> : <Loading>{say("page-common-loading")}</Loading>;

  const { items } = shown;
  const turnTo = (next: number) => {
    setPage(next);
    if (!isChart) top.current?.scrollIntoView();
  };
  const back = { disabled: shown.page === 1, onClick: () => turnTo(shown.page - 1) };
  const onward = { disabled: items.length < PAGE, onClick: () => turnTo(shown.page + 1) };
  return (
    <div ref={top} class="stack">
      <Problem>{problem}</Problem>
      {items.length || (!empty && shown.page === 1) ? (
        children(items, (shown.page - 1) * PAGE)
      ) : (
        <p class="club-empty">{shown.page > 1 ? say("page-club-no-more") : empty}</p>
      )}
      {(shown.page > 1 || items.length === PAGE) && (
        <div class="club-pager">
          <Button size="small" icon="back" {...(isChart ? onward : back)}>
            {say(isChart ? "page-club-page-earlier" : "page-club-page-back")}
          </Button>
          {!isChart && <span class="soft">{say("page-club-page", { page: shown.page })}</span>}
          <Button size="small" icon="next" {...(isChart ? back : onward)}>
            {say(isChart ? "page-club-page-later" : "page-club-page-next")}
          </Button>
        </div>
      )}
    </div>
  );
}

/** One of the club's lists, a page at a time. */
export function Paged<Item>(props: PagedProps<Item>) {
  return <Pages key={props.path} {...props} />;
}
