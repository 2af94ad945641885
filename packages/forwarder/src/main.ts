import { locateHome } from "@boxmaker/servicekit";
import { runService } from "@boxmaker/servicekit/service";
import { startForwarder } from "./service.ts";

runService("forwarder", (log, hosting) => startForwarder(locateHome(), log, hosting));
