import { Check } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useLayoutEffect, useRef, useState } from "react";
import { Button } from "../../design/button.tsx";
import { useShortcut } from "./shortcut.ts";

/** Longer than a double click, and than it takes to stop a press that was meant for what was here before. */
const SETTLE_MS = 700;
const LOOK_EVERY_MS = 100;

interface Props {
  /** Whatever the person must have had time to see. */
  readonly face: string;
  readonly disabled: boolean;
  readonly onApprove: () => void;
}

/** Where it is in the document, which scrolling does not change. Nothing if it is not displayed. */
function placeOf(button: HTMLElement | null): string | undefined {
  if (!button?.offsetParent || document.hidden) return undefined;
  return `${button.offsetLeft} ${button.offsetTop}`;
}

function isInView(button: HTMLElement): boolean {
  const { top, bottom } = button.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** It takes only a press that began after it, and what it approves, had been still on the screen for a moment. */
export function ApproveButton({ face, disabled, onApprove }: Props): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const still = useRef({ place: undefined as string | undefined, face, since: 0 });
  const pressedEarly = useRef(false);
  const [settled, setSettled] = useState(false);

  const look = useCallback((): boolean => {
    const place = placeOf(button.current);
    if (!place || disabled || place !== still.current.place || face !== still.current.face) {
      still.current = { place: disabled ? undefined : place, face, since: performance.now() };
      pressedEarly.current = button.current?.matches(":active") ?? false;
    }
    const isSettled = performance.now() - still.current.since >= SETTLE_MS;
    setSettled(isSettled);
    return isSettled;
  }, [face, disabled]);

  useLayoutEffect(() => void look(), [look]);
  useEffect(() => {
    const timer = setInterval(look, LOOK_EVERY_MS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, [look]);

  function approve(): void {
    if (!look()) return;
    // The second half of a double click can come before `disabled` does.
    still.current.place = undefined;
    // Blank lines can push the end of an argument off the screen, and a key works from anywhere.
    if (button.current && !isInView(button.current)) {
      button.current.scrollIntoView({ block: "center" });
      look();
    } else onApprove();
  }
  useShortcut("Alt+a", approve);

  const press = (): void => {
    pressedEarly.current = !look();
  };
  return (
    <Button
      ref={button}
      kind="primary"
      disabled={disabled || !settled}
      aria-keyshortcuts="Alt+A"
      onPointerDown={press}
      onKeyDown={(event) =>
        event.repeat && event.key === "Enter" ? event.preventDefault() : event.repeat || press()
      }
      onClick={() => {
        if (!pressedEarly.current) approve();
        pressedEarly.current = false;
      }}
    >
      <Check />
      Approve
    </Button>
  );
}
