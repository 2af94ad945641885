import type { ComponentType } from "react";
import { createBrowserRouter, type RouteObject } from "react-router";
import { Loading } from "./design/states.tsx";
import { Crashed, NoSuchPage } from "./shell/dead-ends.tsx";
import { Shell } from "./shell/shell.tsx";
import { SignedIn } from "./shell/signed-in.tsx";

/** A page's code is fetched when it is first opened. */
function page(path: string, load: () => Promise<ComponentType>): RouteObject {
  return { path, lazy: { Component: load }, ErrorBoundary: Crashed };
}

const inShell: RouteObject[] = [
  // page("/decisions", async () => (await import("./pages/decisions/page.tsx")).DecisionsPage),
  { path: "*", Component: NoSuchPage },
];

export const router = createBrowserRouter([
  {
    ErrorBoundary: Crashed,
    hydrateFallbackElement: <Loading what="the console" />,
    children: [{ Component: SignedIn, children: [{ Component: Shell, children: inShell }] }],
  },
]);
