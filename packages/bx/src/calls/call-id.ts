const RANDOM_CHARACTERS = 10;
const TIME_CHARACTERS = 9;

/**
 * Sorts by time. An id has to be unique but is no secret, since it is bound to its session and
 * arguments, so `Math.random` will do and node:crypto stays unloaded.
 */
export function newCallId(): string {
  const time = Date.now().toString(36).padStart(TIME_CHARACTERS, "0");
  const random = Math.floor(Math.random() * 36 ** RANDOM_CHARACTERS).toString(36);
  return `${time}-${random.padStart(RANDOM_CHARACTERS, "0")}`;
}
