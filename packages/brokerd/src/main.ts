import { locateHome } from "@boxmaker/servicekit";
import { runService } from "@boxmaker/servicekit/service";
import { startBrokerd } from "./service.ts";

runService("brokerd", (log, hosting) => startBrokerd(locateHome(), log, hosting));
