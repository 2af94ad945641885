export type { LoopEvent, TurnEnd } from "./loop/events.ts";
export { type Message, memoryTranscript, type Transcript } from "./loop/transcript.ts";
export { DEFAULT_MAX_STEPS, runTurn, type Turn } from "./loop/turn.ts";
export { systemClock, type World } from "./loop/world.ts";
export { connectModel } from "./model/connect.ts";
export { defaultMaxTaint, type Endpoint } from "./model/endpoint.ts";
export type { Model } from "./model/model.ts";
