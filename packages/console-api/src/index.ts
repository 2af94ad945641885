export { writeTeamKeys } from "./nats/keys.ts";
