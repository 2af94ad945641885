import { type Model, systemClock, type World } from "@boxmaker/loopd";
import { AgentClient, type Home } from "@boxmaker/servicekit";
import { ensureBroker } from "../services/broker.ts";

/** The loop's world on this machine, but for its event sink. A brokerd that is lost is started again. */
export function localWorld(home: Home, model: Model): Omit<World, "emit"> {
  return {
    model,
    broker: new AgentClient(home.agentSocket),
    reconnect: () => ensureBroker(home),
    clock: systemClock,
  };
}
