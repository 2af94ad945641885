import type { ReactNode } from "react";
import { Button } from "./button.tsx";

interface Props {
  readonly query: { hasNextPage: boolean; isFetchingNextPage: boolean; fetchNextPage(): unknown };
}

export function Earlier({ query }: Props): ReactNode {
  return (
    query.hasNextPage && (
      <Button compact disabled={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
        Show earlier
      </Button>
    )
  );
}
