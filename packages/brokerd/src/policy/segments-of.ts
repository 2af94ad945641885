// Paths and hosts, cut only as far as a lookup reads them.

/** Gives a text's segments one at a time, and then nothing. */
export type Segments = () => string | undefined;

export function foldersOf(path: string): Segments {
  let slash = 0;
  return () => {
    if (slash < 0) return undefined;
    const start = slash + 1;
    slash = path.indexOf("/", start);
    return path.slice(start, slash < 0 ? path.length : slash);
  };
}

/** From the last to the first. */
export function labelsOf(host: string): Segments {
  let dot = host.length;
  return () => {
    if (dot < 0) return undefined;
    const end = dot;
    do dot--;
    while (dot >= 0 && host[dot] !== ".");
    return host.slice(dot + 1, end);
  };
}
