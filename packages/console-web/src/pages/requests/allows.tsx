import type { Term } from "@boxmaker/bxcore";
import { type ReactNode, useId } from "react";
import { Untrusted } from "../../design/untrusted.tsx";
import type { Request } from "./request.ts";

/** Shortest first. */
export const TERM_NAMES: Record<Term, string> = {
  once: "One command",
  session: "This session",
  always: "Until revoked",
};

const TERMS = Object.keys(TERM_NAMES) as Term[];

/** As the broker reckons it: the shortest of those given so far and the one about to be. */
function termOf({ reviews }: Request, chosen: Term | undefined): Term | undefined {
  const given = reviews
    .filter(({ state }) => state === "applied" || state === "sent")
    .map(({ term }) => term);
  return TERMS.find((term) => term === chosen || given.includes(term));
}

function Lasting({ term, session }: { readonly term: Term; readonly session: string }): ReactNode {
  if (term === "always") return <strong>for every session on this machine, until it is revoked there</strong>;
  return (
    <strong>
      for {term === "once" ? "one command" : "the rest"} of session <Untrusted mono text={session} />
    </strong>
  );
}

interface Props {
  readonly request: Request;
  /** Unset if it was closed when it was opened here. */
  readonly chosen: Term | undefined;
  readonly onChoose: (term: Term) => void;
}

/** All that a yes allows, in one sentence. */
export function Allows({ request, chosen, onChoose }: Props): ReactNode {
  const { opens, destination, tool, session, quorums, cannot } = request;
  const term = termOf(request, cannot.approve ? undefined : chosen);
  const group = useId();
  const where = destination !== null && <Untrusted mono text={destination} />;
  return (
    <div className="allows">
      <h3>A yes allows</h3>
      {opens ? (
        <p>
          Connections to {where || "a host that is not shown here"}, with any method and path,{" "}
          {term ? <Lasting term={term} session={session} /> : "for the term that the reviewer chooses"}.
        </p>
      ) : (
        <p>
          This call of <Untrusted mono text={tool} />
          {where && <> to {where}</>}, with exactly its arguments, <strong>once</strong>.
        </p>
      )}
      {opens && chosen && (
        <fieldset className="terms" disabled={cannot.approve !== null}>
          <legend className="visually-hidden">For how long</legend>
          {TERMS.map((choice) => (
            <label key={choice}>
              <input
                type="radio"
                name={group}
                checked={choice === (cannot.approve ? term : chosen)}
                onChange={() => onChoose(choice)}
              />
              {TERM_NAMES[choice]}
            </label>
          ))}
        </fieldset>
      )}
      {opens && quorums.some(({ need }) => need > 1) && (
        <div className="muted small">Of the terms that its reviewers choose, the shortest holds.</div>
      )}
    </div>
  );
}
