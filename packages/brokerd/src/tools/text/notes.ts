/** A tool's own remarks follow the content, each on a line in brackets. */
export function withNotes(content: string, notes: readonly (string | false)[]): string {
  const lines = notes.filter((note) => note !== false).map((note) => `[${note}]`);
  if (lines.length === 0) return content;
  return `${content}${content === "" || content.endsWith("\n") ? "" : "\n"}${lines.join("\n")}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
