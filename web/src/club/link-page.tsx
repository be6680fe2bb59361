import { Name, Panel, say, sayWithElements } from "../shell/kit";
import { Link } from "../shell/link";
import { PageHeading } from "../shell/page-heading";
import { navigate } from "../shell/router";
import { useAddressSecret } from "./address-secret";
import { ClubPage } from "./club-page";
import { profile } from "./profile";
import { CodeForm } from "./sign-in";

/** Where a device's QR code leads. It waits for a press, since signing in hands this browser's seats to the profile. */
export default function LinkPage() {
  const code = useAddressSecret("code");
  const name = profile.value?.name;
  return (
    <ClubPage title={say("page-club-sign-in")} class="club-narrow">
      <PageHeading title={say("page-club-sign-in")} />
      <Panel class="stack">
        {name ? (
          <>
            <p>{sayWithElements("page-club-signed-in-already", { name: <Name>{name}</Name> })}</p>
            <Link class="button primary" href="/me">
              {say("page-home-profile")}
            </Link>
          </>
        ) : (
          <CodeForm key={code} given={code} onDone={() => navigate("/", { replace: true })} />
        )}
      </Panel>
    </ClubPage>
  );
}
