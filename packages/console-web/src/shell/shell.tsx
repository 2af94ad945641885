import "./shell.css";
import { type ReactNode, useEffect, useRef } from "react";
import { Outlet, ScrollRestoration, useLocation } from "react-router";
import { type Connection, useLiveRefresh } from "../api/live.ts";
import { Notice } from "../design/notice.tsx";
import { Account } from "./account.tsx";
import { Brand } from "./brand.tsx";
import { Navigation } from "./navigation.tsx";

const CONNECTIONS: Record<Connection, { name: string; tone: string }> = {
  connecting: { name: "Connecting", tone: "tone-neutral" },
  live: { name: "Live", tone: "tone-good" },
  offline: { name: "Offline", tone: "tone-warn" },
};

export function Shell(): ReactNode {
  const connection = useLiveRefresh();
  const { name, tone } = CONNECTIONS[connection];
  const main = useRef<HTMLElement>(null);
  const section = useLocation().pathname.split("/")[1] || "requests";
  const shown = useRef(section);
  // No document loads, so this is how a screen reader learns that the page has changed.
  useEffect(() => {
    if (shown.current !== section) main.current?.focus({ preventScroll: true });
    shown.current = section;
  }, [section]);
  return (
    <div className="shell">
      <header className="sidebar">
        <a className="button skip" href="#main">
          Skip to the page
        </a>
        <Brand />
        <Navigation />
        <span className={`connection ${tone}`}>{name}</span>
        <Account />
      </header>
      <main id="main" ref={main} tabIndex={-1}>
        <Outlet />
        {connection === "offline" && (
          <div className="offline">
            <Notice tone="warn" role="alert">
              <strong>Offline.</strong> What you see may be out of date. Reconnecting…
            </Notice>
          </div>
        )}
      </main>
      <ScrollRestoration getKey={({ pathname }) => pathname} />
    </div>
  );
}
