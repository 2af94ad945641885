import { useQuery } from "@tanstack/react-query";
import { Inbox, Laptop, ListChecks, type LucideIcon, ScrollText, Users } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "react-router";
import { api, read } from "../api/client.ts";
import { type Session, useSession } from "../api/session.ts";

interface Entry {
  readonly name: string;
  readonly to: string;
  readonly icon: LucideIcon;
  /** The paths that belong to it. */
  readonly under: RegExp;
  readonly offered?: (session: Session) => boolean;
}

const ENTRIES: readonly Entry[] = [
  { name: "Requests", to: "/", icon: Inbox, under: /^\/($|requests\/)/ },
  { name: "Decisions", to: "/decisions", icon: ListChecks, under: /^\/(decisions|sandboxes)/ },
  { name: "Policy", to: "/policy", icon: ScrollText, under: /^\/policy/ },
  { name: "Machines", to: "/machines", icon: Laptop, under: /^\/machines/ },
  {
    name: "People",
    to: "/people",
    icon: Users,
    under: /^\/people/,
    offered: ({ role, local }) => role === "admin" && !local,
  },
];

export function Navigation(): ReactNode {
  const session = useSession();
  const { pathname } = useLocation();
  const { data: open = 0 } = useQuery({
    queryKey: ["requests", "open"],
    queryFn: async () => (await read(api.requests.$get({ query: { limit: 1 } }))).open,
  });
  return (
    <nav className="navigation" aria-label="Pages">
      {ENTRIES.filter(({ offered }) => offered?.(session) ?? true).map(({ name, to, icon: Icon, under }) => (
        <Link key={to} to={to} aria-current={under.test(pathname) ? "page" : undefined}>
          <Icon />
          {name}
          {to === "/" && open > 0 && (
            <span className="navigation-count">
              {open}
              <span className="visually-hidden"> open</span>
            </span>
          )}
        </Link>
      ))}
    </nav>
  );
}
