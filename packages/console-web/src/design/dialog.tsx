import { type ReactNode, useId, useLayoutEffect, useRef } from "react";

interface Props {
  readonly title: ReactNode;
  readonly wide?: boolean;
  /** Called for Escape. Stop rendering the dialog to close it. */
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Modal for as long as it is rendered. The browser holds the focus inside it, and gives it back. */
export function Dialog({ title, wide, onClose, children }: Props): ReactNode {
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={ref} className={wide ? "dialog wide" : "dialog"} aria-labelledby={id} onCancel={onClose}>
      <div className="stack">
        <h2 id={id} className="dialog-title">
          {title}
        </h2>
        {children}
      </div>
    </dialog>
  );
}

export function DialogActions({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className="row dialog-actions">{children}</div>;
}
