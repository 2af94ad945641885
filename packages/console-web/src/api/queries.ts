// A query whose key begins with a topic of live.ts, as `["machines", …]` does, is fetched again when that changes.
import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { ApiError, hasCode } from "./client.ts";

const MAX_RETRIES = 1;

export const ME = ["me"] as const;

/** The session has ended or the role has changed. Asking who is signed in puts the page right. */
function onError(error: Error): void {
  if (hasCode(error, "sign_in_required") || hasCode(error, "forbidden"))
    void queries.invalidateQueries({ queryKey: ME }, { cancelRefetch: false });
}

export const queries: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError }),
  mutationCache: new MutationCache({ onError }),
  defaultOptions: {
    queries: {
      networkMode: "always",
      retry: (failures, error) =>
        failures < MAX_RETRIES && error instanceof ApiError && (error.status === 0 || error.status >= 500),
    },
    // By default one would be held while offline and sent later, when the person may no longer mean it.
    mutations: { networkMode: "always" },
  },
});
