import { queries } from "../../api/queries.ts";

/** No event tells of a change to the team, so the page is read again after each of its own. */
export async function thenRefresh<Done>(change: Promise<Done>): Promise<Done> {
  const done = await change;
  void queries.invalidateQueries();
  return done;
}
