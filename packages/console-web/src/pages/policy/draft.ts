import { useState } from "react";
import { useSession } from "../../api/session.ts";

export interface Draft {
  readonly text: string;
  readonly base: number;
}

function stored(key: string): Draft | null {
  try {
    const { text, base } = JSON.parse(sessionStorage.getItem(key) ?? "{}");
    return typeof text === "string" && typeof base === "number" ? { text, base } : null;
  } catch {
    return null;
  }
}

/** Kept with the tab, so that a reload, another page or an ended session does not lose it. */
export function useDraft(): [Draft | null, (draft: Draft | null) => void] {
  const key = `draft:${useSession().id}`;
  const [draft, setDraft] = useState(() => stored(key));
  function keep(next: Draft | null): void {
    setDraft(next);
    try {
      if (next) sessionStorage.setItem(key, JSON.stringify(next));
      else sessionStorage.removeItem(key);
    } catch {
      // Where storage is off or full, the draft lasts as long as the page does.
    }
  }
  return [draft, keep];
}
