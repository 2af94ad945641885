import { messageOf } from "@boxmaker/bxcore";
import { CircleAlert, Compass } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useRouteError } from "react-router";
import { Button } from "../design/button.tsx";
import { Page } from "../design/page.tsx";
import { Empty } from "../design/states.tsx";
import { Untrusted } from "../design/untrusted.tsx";

export function NoSuchPage(): ReactNode {
  return (
    <Page title="Not found">
      <Empty icon={Compass} title="The console has no such page">
        <Link to="/">Go to Requests</Link>
      </Empty>
    </Page>
  );
}

export function Crashed(): ReactNode {
  const error = useRouteError();
  return (
    <Empty icon={CircleAlert} title="This page could not be shown">
      <div className="stack">
        <p>The console may have been updated, or the connection lost.</p>
        <Untrusted mono text={messageOf(error)} />
        <p>
          <Button onClick={() => location.reload()}>Reload</Button>
        </p>
      </div>
    </Empty>
  );
}
