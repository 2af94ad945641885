import { useEffect, useEffectEvent } from "react";

const TYPED_IN = "textarea, select, input:not([type=radio])";

function nameOf({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): string | undefined {
  if (ctrlKey || metaKey) return undefined;
  // A Mac types å for Option and A.
  return altKey ? `Alt+${key === "å" ? "a" : key}` : key;
}

/** For a key such as `j` or `Alt+a`. Holding it down counts once, and it is off in a text field or a dialog. */
export function useShortcut(name: string, act: () => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.repeat || nameOf(event) !== name || document.querySelector("dialog[open]")) return;
    if (event.target instanceof Element && event.target.matches(TYPED_IN)) return;
    event.preventDefault();
    act();
  });
  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}
