import type { ComponentType } from "react";
import { createBrowserRouter, type NonIndexRouteObject, type RouteObject } from "react-router";
import { Loading } from "./design/states.tsx";
import { Crashed, NoSuchPage } from "./shell/dead-ends.tsx";
import { Shell } from "./shell/shell.tsx";
import { SignedIn } from "./shell/signed-in.tsx";

/** A page's code is fetched when it is first opened. */
function page(path: string | undefined, load: () => Promise<ComponentType>): NonIndexRouteObject {
  return { path, lazy: { Component: load }, ErrorBoundary: Crashed };
}

const inShell: RouteObject[] = [
  {
    // One page for both paths, so that its list keeps its places.
    ...page(undefined, async () => (await import("./pages/requests/page.tsx")).RequestsPage),
    children: ["/", "/requests/:machine/:id"].map((path) => ({ path, element: null })),
  },
  page("/decisions", async () => (await import("./pages/decisions/page.tsx")).DecisionsPage),
  page("/sandboxes/:name", async () => (await import("./pages/timeline/page.tsx")).TimelinePage),
  page("/policy", async () => (await import("./pages/policy/page.tsx")).PolicyPage),
  page("/machines", async () => (await import("./pages/machines/page.tsx")).MachinesPage),
  page("/people", async () => (await import("./pages/people/page.tsx")).PeoplePage),
  { path: "*", Component: NoSuchPage },
];

export const router = createBrowserRouter([
  {
    ErrorBoundary: Crashed,
    hydrateFallbackElement: <Loading what="the console" />,
    children: [
      page("/sign-in", async () => (await import("./pages/entry/sign-in-page.tsx")).SignInPage),
      page("/join", async () => (await import("./pages/entry/join-page.tsx")).JoinPage),
      page("/enter", async () => (await import("./pages/entry/enter-page.tsx")).EnterPage),
      {
        Component: SignedIn,
        children: [
          page("/device", async () => (await import("./pages/entry/device-page.tsx")).DevicePage),
          { Component: Shell, children: inShell },
        ],
      },
    ],
  },
]);
