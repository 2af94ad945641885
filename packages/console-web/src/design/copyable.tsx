import "./copyable.css";
import { useMutation } from "@tanstack/react-query";
import { Check, Copy } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { Untrusted } from "./untrusted.tsx";

/** A command or a link to take elsewhere. `what` completes "Copy". */
export function Copyable({ text, what }: { readonly text: string; readonly what: string }): ReactNode {
  const copy = useMutation({ mutationFn: (taken: string) => navigator.clipboard.writeText(taken) });
  const copied = copy.isSuccess && copy.variables === text;
  return (
    <div className="copyable">
      <Untrusted mono text={text} />
      <Button compact aria-label={`Copy ${what}`} onClick={() => copy.mutate(text)}>
        {copied ? <Check /> : <Copy />}
        Copy
      </Button>
      <span role="status" className={copy.isError ? "field-error" : "visually-hidden"}>
        {copied && "Copied"}
        {copy.isError && "The browser refused. Select the text and copy it yourself."}
      </span>
    </div>
  );
}
