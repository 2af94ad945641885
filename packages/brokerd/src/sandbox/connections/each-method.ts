import type { Answer } from "../contract.ts";

/** That a request may name beside its own. */
export const MAX_OTHER_METHODS = 2;

/** A route must allow every method that the server could take a request for, and each must earn the key. */
export async function answerEach(
  own: string,
  others: readonly string[],
  answerAs: (method: string) => Promise<Answer>,
): Promise<Answer> {
  let keyless = false;
  for (const method of others) {
    const answer = await answerAs(method);
    if (!answer.allow) return answer;
    keyless ||= !answer.headers;
  }
  const answer = await answerAs(own);
  return answer.allow && keyless ? { ...answer, headers: undefined } : answer;
}
