import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { readFile } from "../../api/client.ts";
import { NEEDS_PASS } from "../../api/pass.ts";
import { Button } from "../../design/button.tsx";
import { Failure } from "../../design/notice.tsx";
import { type Filter, searchOf } from "./filter.ts";

const FORMATS = { csv: "CSV", jsonl: "JSON Lines" };
/** Time for the browser to take the file, before its memory is given back. */
const KEEP_FILE_MS = 60_000;

/** A link streams to disk, but cannot carry a pass. */
export function Exports({ filter }: { readonly filter: Filter }): ReactNode {
  const pathOf = (format: string): string => `/api/decisions/export${searchOf({ ...filter, format })}`;
  const save = useMutation({
    async mutationFn(format: string) {
      const href = URL.createObjectURL(await readFile(pathOf(format)));
      Object.assign(document.createElement("a"), { href, download: `decisions.${format}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
    },
  });
  return (
    <>
      {Object.entries(FORMATS).map(([format, name]) =>
        NEEDS_PASS ? (
          <Button
            key={format}
            aria-label={`Export ${name}`}
            disabled={save.isPending}
            onClick={() => save.mutate(format)}
          >
            <Download />
            {name}
          </Button>
        ) : (
          <a key={format} className="button" aria-label={`Export ${name}`} download href={pathOf(format)}>
            <Download />
            {name}
          </a>
        ),
      )}
      <Failure error={save.error} />
    </>
  );
}
