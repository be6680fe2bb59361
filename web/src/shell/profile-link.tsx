import { Icon, Name, say } from "./kit";
import { Link } from "./link";
import { profile } from "./stored-profile";

export function ProfileLink() {
  const name = profile.value?.name;
  return (
    <Link class="button small profile-link" href="/me">
      <Icon name="person" />
      <Name>{name ?? say("page-home-profile")}</Name>
    </Link>
  );
}
