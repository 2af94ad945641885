import { locateHome } from "@boxmaker/servicekit";
import { runService } from "@boxmaker/servicekit/service";
import { startMemoryd } from "./service.ts";

runService("memoryd", (log) => startMemoryd(locateHome(), log));
