import type { Api } from "@boxmaker/servicekit/service";
import type { Broker } from "../broker.ts";

export function addIdentityRoute(_api: Api, _broker: Broker): void {}

export function addMemoryAdminRoutes(_api: Api, _broker: Broker): void {}
