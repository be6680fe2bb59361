import type { TournamentInfo } from "../../generated/tournaments";
import { Dialog, say } from "../../shell/kit";
import "./rules.css";

export function Rules({ info, onClose }: { info: TournamentInfo; onClose(): void }) {
  const { system } = info;
  const rules: (false | [string, string])[] = [
    [say(`page-tournaments-${system}`), say(`page-tournaments-rule-${system}`)],
    info.games.length > 1 && [say("page-tournaments-triathlon"), say(`page-tournaments-rule-triathlon-${system}`)],
    [say("page-tournaments-title-level"), say(`page-tournaments-rule-level-${system}`)],
    [say("page-tournaments-title-bye"), say(`page-tournaments-rule-bye-${system}`)],
    [say("page-tournaments-title-sides"), say("page-tournaments-rule-sides")],
    [say("page-tournaments-title-no-show"), say(`page-tournaments-rule-no-show-${system}`)],
    [say("page-tournaments-title-leaving"), say(`page-tournaments-rule-leaving-${system}`)],
    [
      say("page-tournaments-title-unfinished"),
      say("page-tournaments-rule-unfinished", { minutes: info.round_minutes }),
    ],
    [say("page-tournaments-title-profile"), say("page-tournaments-rule-profile")],
    [say("page-tournaments-title-rating"), say(`page-tournaments-rule-${info.rated ? "rated" : "unrated"}`)],
  ];
  return (
    <Dialog title={say("page-tournaments-rules")} class="tournament-rules" onClose={onClose}>
      {rules.map(
        (rule) =>
          rule && (
            <section key={rule[0]}>
              <h3>{rule[0]}</h3>
              <p>{rule[1]}</p>
            </section>
          ),
      )}
    </Dialog>
  );
}
