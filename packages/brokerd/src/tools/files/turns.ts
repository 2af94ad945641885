const lastInLine = new Map<string, Promise<unknown>>();

/** Runs changes to one path one after another, so that no edit is based on content that is being replaced. */
export async function inTurn<T>(path: string, change: () => Promise<T>): Promise<T> {
  const turn = (lastInLine.get(path) ?? Promise.resolve()).then(change, change);
  lastInLine.set(path, turn);
  try {
    return await turn;
  } finally {
    if (lastInLine.get(path) === turn) lastInLine.delete(path);
  }
}
