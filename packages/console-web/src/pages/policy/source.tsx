import "./source.css";
import { type Problem, printableLine } from "@boxmaker/bxcore";
import { type ReactNode, useId, useRef } from "react";
import { Button } from "../../design/button.tsx";
import { counted } from "../../design/figures.ts";
import { Untrusted } from "../../design/untrusted.tsx";

const EXAMPLE = '[[grant]]\nname = "docs"\ntool = "fetch"\nhosts = ["docs.example.com"]';

interface Props {
  readonly text: string;
  /** Undefined until the text has been checked. */
  readonly problems: readonly Problem[] | undefined;
  readonly onChange: (text: string) => void;
}

const wordsOf = ({ key, message }: Problem): string => (key ? `${key}: ${message}` : message);

/** A plain textarea over a copy of its lines, which wraps as it does and carries the numbers and errors. */
export function Source({ text, problems, onChange }: Props): ReactNode {
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const copy = useRef<HTMLDivElement>(null);
  const lines = text.split("\n");
  const byLine = new Map(problems?.map((problem) => [problem.line, problem]));

  function goTo(line: number): void {
    const start = lines.slice(0, line - 1).reduce((chars, one) => chars + one.length + 1, 0);
    area.current?.focus({ preventScroll: true });
    area.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    copy.current?.children[line - 1]?.scrollIntoView({ block: "center" });
  }

  return (
    <>
      <div className="source">
        <div className="source-sheet">
          <div ref={copy} className="source-lines" aria-hidden>
            {lines.map((line, at) => {
              const problem = byLine.get(at + 1);
              return (
                // biome-ignore lint/suspicious/noArrayIndexKey: a line is known only by its place
                <div key={at} className={problem && "wrong"}>
                  <span>{line || " "}</span>
                  {problem && <em>{printableLine(problem.message)}</em>}
                </div>
              );
            })}
          </div>
          <textarea
            ref={area}
            aria-label="Grants"
            aria-invalid={byLine.size > 0}
            aria-describedby={id}
            placeholder={EXAMPLE}
            spellCheck={false}
            autoCapitalize="off"
            autoCorrect="off"
            value={text}
            onChange={({ target }) => onChange(target.value)}
          />
        </div>
      </div>
      <div id={id} role="status" className="stack source-problems">
        <span className="muted">
          {problems
            ? `${problems.length ? counted(problems.length, "error") : "No errors"}.`
            : "Not checked yet."}
        </span>
        {problems?.map((problem) => (
          <p key={`${problem.line} ${wordsOf(problem)}`} className="field-error">
            {problem.line !== undefined && (
              <Button compact onClick={() => goTo(problem.line ?? 1)}>
                Line {problem.line}
              </Button>
            )}{" "}
            <Untrusted text={wordsOf(problem)} />
          </p>
        ))}
      </div>
    </>
  );
}
