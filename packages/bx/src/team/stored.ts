import { loadTeam, readTeamTexts, type Team } from "@boxmaker/brokerd";
import type { Home } from "@boxmaker/servicekit";

/** From the home's files, as brokerd would load them. Nothing if there is no enrolment, or a damaged one. */
export async function storedTeam(home: Home): Promise<Team | undefined> {
  return (await loadTeam(home, readTeamTexts(home))).team;
}
