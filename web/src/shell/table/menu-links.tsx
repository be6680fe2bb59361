import type { GameInfo } from "../../generated/tables";
import { Icon, say } from "../kit";
import { hasMoreThanWords, wantsPlain } from "../play/find-screen";

/** The links that every table's menu has. */
export function MenuLinks({ game }: { game: GameInfo }) {
  return (
    <>
      {hasMoreThanWords(game) && (
        <a class="button" href={wantsPlain() ? location.pathname : "?plain"}>
          <Icon name={wantsPlain() ? "die" : "log"} />{" "}
          {wantsPlain() ? say("page-table-full-table") : say("page-table-text-only")}
        </a>
      )}
      <a class="button" href="/">
        <Icon name="home" /> {say("page-table-all-games")}
      </a>
    </>
  );
}
