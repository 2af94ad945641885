import { locateHome } from "@boxmaker/servicekit";
import { runService } from "@boxmaker/servicekit/service";
import { startLoopd } from "./service.ts";

runService("loopd", (log, hosting) => startLoopd(locateHome(), log, hosting));
